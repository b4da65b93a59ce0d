<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import { copyField } from '$lib/ui/copy.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { onlineIcons } from '../icons.ts';
  import { share } from '../share.ts';
  import { roomDialogMessages } from './messages.ts';

  /** Text to pass on. The share sheet is given `message`, where that says more. */
  const { label, value, message }: { label: string; value: string; message?: string } = $props();
  const text = $derived(roomDialogMessages[app.language]);
  const id = $props.id();
  const canShare = 'share' in navigator;
  let field: HTMLInputElement | undefined = $state();
  let outcome: 'copied' | 'notCopied' | undefined = $state();

  async function copy(): Promise<void> {
    if (field) outcome = (await copyField(field)) ? 'copied' : 'notCopied';
  }
</script>

<div class="stack">
  <div class="top">
    <label for={id}>{label}</label>
    <strong role="status" class={outcome}>{outcome ? text[outcome] : ''}</strong>
  </div>
  <input {id} class="input" readonly {value} bind:this={field} onfocus={() => field?.select()} />
  <div class="cluster">
    {#if canShare}
      <button class="button primary" onclick={() => share(message ?? value)}>
        <Icon path={onlineIcons.share} />{text.share}
      </button>
    {/if}
    <button class={['button', { primary: !canShare }]} onclick={copy}>
      <Icon path={onlineIcons.copy} />{text.copy}
    </button>
  </div>
</div>

<style>
  .stack {
    --gap: 0.5rem;
  }

  .top {
    display: flex;
    gap: 1rem;
    justify-content: space-between;
    margin-bottom: -0.2rem;
    font-weight: 700;
  }

  input {
    background: var(--sunken);
    font-size: clamp(0.875rem, 3.5vw, 1rem);
    text-overflow: ellipsis;
  }

  button {
    flex: 1;
  }

  .copied {
    color: var(--good);
  }
</style>
