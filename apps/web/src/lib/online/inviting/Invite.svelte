<script lang="ts">
  import { explainOnlineProblem } from '@worldcraft/core/online';
  import { app } from '$lib/app.svelte.ts';
  import Field from '$lib/ui/Field.svelte';
  import Trouble from '../Trouble.svelte';
  import type { Inviter } from './inviter.svelte.ts';
  import { invitingMessages } from './messages.ts';

  /** The end of a set-up form that invites a friend. */
  const { inviter, disabled }: { inviter: Inviter; disabled: boolean } = $props();
  const text = $derived(invitingMessages[app.language]);
  const asksKey = $derived(inviter.key !== undefined);
</script>

{#if asksKey}
  <div {@attach (part) => part.querySelector('input')?.focus()}>
    <Field
      label={text.key}
      hint={explainOnlineProblem({ code: 'bad-key', params: {} }, app.language)}
      problems={inviter.isKeyWrong ? [text.wrongKey] : []}
      bind:value={() => inviter.key ?? '', (typed) => (inviter.key = typed)}
    />
  </div>
{/if}
{#if inviter.problem?.code !== 'bad-key'}<Trouble problem={inviter.problem} />{/if}
<button class="button primary" aria-disabled={disabled || inviter.isBusy}>{text.create}</button>
