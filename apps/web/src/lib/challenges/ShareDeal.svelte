<script lang="ts">
  import type { StoredGame } from '@worldcraft/core';
  import { dealCodeOf, dealCommand } from '@worldcraft/core/challenges';
  import { app } from '$lib/app.svelte.ts';
  import Modal from '$lib/ui/Modal.svelte';
  import Copyable from './Copyable.svelte';
  import { dealLink } from './invitation.ts';
  import { sharingMessages } from './messages.ts';

  /** A button for a finished game whose deal can be set to a friend, and nothing for any other. */
  const { record, quiet = false }: { record: StoredGame; quiet?: boolean } = $props();
  const text = $derived(sharingMessages[app.language]);
  let open = $state(false);
</script>

{#await dealCodeOf(record, app.arcade.today()) then code}
  {#if code}
    <button class={['button', { quiet }]} onclick={() => (open = true)}>{text.share}</button>
    {#if open}
      <Modal title={text.share} onclose={() => (open = false)}>
        <div class="stack">
          <p>{text.about}</p>
          <Copyable value={dealLink(record, code)} />
          <p class="muted">
            {text.terminal} <code>{dealCommand(record.game, code)}</code>
          </p>
        </div>
      </Modal>
    {/if}
  {/if}
{/await}

<style>
  .stack {
    text-align: start;
  }

  code {
    font: 0.875rem var(--mono);
  }
</style>
