<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import { packPageMessages } from '../messages.ts';
  import { importing } from './importing.svelte.ts';

  /** A longer text is held but not shown, as a browser takes seconds to lay it out. */
  const LONGEST_SHOWN = 100_000;

  const text = $derived(packPageMessages[app.language]);
  const id = $props.id();
  const isLong = $derived(importing.pasted.length > LONGEST_SHOWN);

  function paste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const added = event.clipboardData?.getData('text/plain') ?? '';
    if (added.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    importing.pasted = isLong
      ? added
      : value.slice(0, selectionStart) + added + value.slice(selectionEnd);
  }
</script>

<div class="stack">
  <label for={id}>{text.paste}</label>
  <textarea
    {id}
    class="input"
    rows="3"
    spellcheck="false"
    readonly={isLong}
    onpaste={paste}
    bind:value={
      () => (isLong ? text.longText : importing.pasted), (typed) => (importing.pasted = typed)
    }></textarea>
  <div class="cluster">
    <button
      class="button"
      aria-disabled={importing.pasted === ''}
      onclick={() => importing.pasted !== '' && importing.openPasted()}
    >
      {text.read}
    </button>
    {#if isLong}
      <button class="button quiet" onclick={() => (importing.pasted = '')}>{text.clear}</button>
    {/if}
  </div>
</div>

<style>
  .stack {
    --gap: 0.4rem;
  }

  label {
    font-weight: 700;
  }

  textarea {
    font-size: 1rem;
    resize: vertical;
  }

  textarea:read-only {
    background: var(--sunken);
    font-family: var(--text);
  }
</style>
