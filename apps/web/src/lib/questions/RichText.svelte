<script lang="ts" module>
  /** Loaded when a text first has maths. */
  let maths: typeof import('./maths.ts') | undefined = $state.raw();

  function loadMaths(): void {
    import('./maths.ts').then(
      (loaded) => (maths = loaded),
      // The formula stays as readable text.
      () => undefined,
    );
  }
</script>

<script lang="ts">
  import { splitMaths, texToText } from '@worldcraft/core/questions';
  import type { Attachment } from 'svelte/attachments';

  /** A pack's text, with its line breaks, its indents and its maths. */
  const { text }: { text: string } = $props();

  function show(formula: Element): Attachment {
    return (holder) => holder.replaceChildren(formula);
  }
</script>

{#snippet formula(tex: string)}
  {const element = $derived(maths?.typeset(tex))}
  {#if element}
    <span class="maths" {@attach show(element)}></span>
  {:else}
    <span {@attach loadMaths}>{texToText(tex)}</span>
  {/if}
{/snippet}

<span class="rich">
  {#each splitMaths(text) as part, index (index)}{#if part.isMaths}{@render formula(
        part.text,
      )}{:else}{part.text}{/if}{/each}
</span>

<style>
  .rich {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    tab-size: 4;
  }

  /* Whatever its spaces and shifts, a formula draws nothing outside its own box. */
  .maths {
    position: relative;
    display: inline-flex;
    align-items: baseline;
    max-width: 100%;
    max-height: 14em;
    padding-inline: 0.12em;
    overflow: auto hidden;
    white-space: normal;
    scrollbar-width: thin;
  }

  /* Fractions at their full size, which a child can read on a phone. */
  .maths :global(math) {
    font-size: 1.08em;
    math-style: normal;
  }
</style>
