<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import RichText from './RichText.svelte';

  interface Props {
    /** Its letter, or its place in an order. */
    tag: string;
    text: string;
    language?: string;
    /** In a verdict: `key` is right, `missed` right but not given, `chosen` wrong, and `settled` none. */
    look?: 'picked' | 'struck' | 'settled' | 'key' | 'missed' | 'chosen';
    /** A line under the text. */
    note?: string;
    /** What it ends in, where no verdict does. */
    children?: Snippet;
  }

  const { tag, text, language, look, note, children }: Props = $props();
</script>

<span class={['answer', look]}>
  <span class="letter">{tag}</span>
  <span>
    <span lang={language}><RichText {text} /></span>
    {#if note}<small>{note}</small>{/if}
  </span>
  {#if look === 'key' || look === 'chosen'}
    <Icon path={look === 'key' ? icons.check : icons.close} />
  {:else}
    {@render children?.()}
  {/if}
</span>

<style>
  .answer {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.75rem;
    align-items: center;
    min-height: clamp(2.9rem, 7vw, 3.25rem);
    padding: 0.25rem 0.75rem 0.25rem 0.5rem;
    border: 1.5px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 1.0625rem;
    line-height: 1.2;
    text-align: left;
  }

  @media (hover: hover) {
    :global([aria-disabled='false']) > .answer:hover {
      background: var(--sunken);
    }
  }

  .letter {
    display: grid;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border-radius: 0.5rem;
    background: var(--colour);
    color: var(--soot);
    font-family: var(--mono);
  }

  small {
    display: block;
    font-weight: 400;
  }

  .picked {
    border-color: var(--ink);
    box-shadow: inset 0 0 0 1px var(--ink);
  }

  .settled {
    border-color: var(--line);
    color: var(--muted);
  }

  .key,
  .missed {
    border-color: var(--good);
    color: var(--good);
    font-weight: 700;
  }

  .key {
    background: var(--good-soft);
  }

  .missed {
    border-style: dashed;
  }

  .chosen {
    border-color: var(--bad);
    background: var(--bad-soft);
    color: var(--bad);
  }

  .struck {
    opacity: 0.45;
    text-decoration: line-through;
  }

  @media (height <= 30rem) and (width >= 40rem) {
    .answer {
      gap: 0.5rem;
      min-height: 2.75rem;
      font-size: 1rem;
    }
  }
</style>
