<script lang="ts">
  import { answerLetter } from '@worldcraft/core/questions';
  import type { Snippet } from 'svelte';
  import RichText from '$lib/questions/RichText.svelte';
  import { optionColour } from '../parts/options.ts';
  import Shape from '../parts/Shape.svelte';

  interface Props {
    index: number;
    text: string;
    language: string;
    /** Whether it stands back for the others. */
    faded: boolean;
    /** A line under the text. */
    note?: string;
    /** What it ends in. */
    children: Snippet;
  }

  /** An option, with the shape, letter and colour that it has on the projector. */
  const { index, text, language, faded, note, children }: Props = $props();
</script>

<span class={['tile', { faded }]} style:--colour={optionColour(index)}>
  <span class="tag"><Shape {index} size="1.25em" />{answerLetter(index)}</span>
  <span class="text">
    <span lang={language}><RichText {text} /></span>
    {#if note}<small>{note}</small>{/if}
  </span>
  {@render children()}
</span>

<style>
  .tile {
    display: flex;
    gap: 0.5em;
    align-items: center;
    min-height: 2.75rem;
    padding: 0.2em 0.5em;
    border-radius: var(--radius);
    background: var(--colour);
    box-shadow: 0 3px 0 color-mix(in srgb, var(--colour) 60%, #000);
    color: var(--soot);
    font-weight: 700;
    line-height: 1.12;
    text-align: left;
    transition: background var(--quick);
  }

  .tag {
    display: flex;
    gap: 0.25em;
    align-items: center;
    font-family: var(--mono);
  }

  .text {
    flex: 1;
    min-width: 0;
  }

  small {
    display: block;
    font-size: 0.8125em;
    font-weight: 400;
  }

  .faded .tag > :global(svg) {
    color: var(--colour);
  }

  .faded {
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--muted);
    font-weight: 400;
  }
</style>
