<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BoardTable } from './table.svelte.ts';

  interface Props {
    table: BoardTable;
    label: string;
    action: string;
    typed?: string;
    /** Makes the move from the line, where other fields add to it. */
    toMove?: (line: string) => string;
    /** Those other fields. */
    children?: Snippet;
  }

  let { table, label, action, typed = $bindable(''), toMove, children }: Props = $props();
  const { masked } = $derived(table.snapshot);
  let input: HTMLElement | undefined = $state();

  /** Takes the focus for a key that types something, so that the character lands here. */
  export function takeKey({ key }: KeyboardEvent): void {
    if (/^(\S|Dead)$/u.test(key)) input?.focus();
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const line = typed;
    if (line.trim() === '') return input?.focus();
    typed = '';
    if (await table.enter(toMove?.(line) ?? line)) return;
    // A refused line comes back to be corrected, unless it is masked and so cannot be read.
    if (!masked) typed ||= line;
    input?.focus();
  }
</script>

<form onsubmit={submit}>
  <div>
    <input
      class={['input', { masked }]}
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      writingsuggestions="false"
      enterkeyhint="go"
      bind:this={input}
      bind:value={typed}
    />
    {#if masked}<span aria-hidden="true">{'•'.repeat(typed.length)}</span>{/if}
  </div>
  {@render children?.()}
  <button class="button" aria-disabled={!table.open}>{action}</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
  }

  div {
    position: relative;
  }

  div:has(+ :global(input)) {
    grid-column: 1 / -1;
  }

  /*
   * Not a password field, which browsers offer to save and which may refuse dead keys. Phones flash
   * the last letter of secured text too, so it is also transparent, with the dots drawn over it.
   */
  .masked {
    color: transparent;
    forced-color-adjust: none;
    -webkit-text-security: disc;
  }

  span {
    position: absolute;
    inset: 0 calc(0.75em + 1.5px);
    align-content: center;
    overflow: hidden;
    font-family: var(--mono);
    white-space: nowrap;
    pointer-events: none;
  }
</style>
