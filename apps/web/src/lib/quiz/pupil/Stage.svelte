<script lang="ts">
  import type { Snippet } from 'svelte';
  import { optionColour } from '../parts/options.ts';
  import Shape from '../parts/Shape.svelte';

  interface Props {
    title: string;
    /** How the four shapes above the title behave, if there are to be any. */
    shapes?: 'still' | 'waiting' | 'confetti';
    children?: Snippet;
  }

  /** A screen between questions: a heading, with what follows it in a column. */
  const { title, shapes, children }: Props = $props();
  const count = $derived(shapes === 'confetti' ? 30 : 4);
</script>

<div class="stage">
  {#if shapes}
    <div class={['shapes', shapes]}>
      {#each { length: count }, index (index)}
        <span style:color={optionColour(index % 6)} style:--index={index}>
          <Shape index={index % 6} />
        </span>
      {/each}
    </div>
  {/if}
  <h1 tabindex="-1">{title}</h1>
  {@render children?.()}
</div>

<style>
  .stage {
    display: flex;
    flex-direction: column;
    gap: clamp(0.6rem, 2svh, 1.1rem);
    align-items: center;
    width: min(100%, 30rem);
    margin: auto;
    padding-bottom: 4svh;
    font-size: clamp(1rem, 2.6vmin, 1.25rem);
    text-align: center;
  }

  h1 {
    max-width: 100%;
    font-size: 1.875em;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .shapes {
    display: flex;
    gap: 0.35em;
    padding-top: 0.3em;
    font-size: clamp(1.75rem, 6svh, 3rem);
  }

  .waiting span {
    animation: hop 2s calc(var(--index) * 140ms) infinite;
  }

  .confetti {
    position: fixed;
    z-index: 4;
    inset: 0;
    gap: 0;
    overflow: hidden;
    font-size: 1.125rem;
    pointer-events: none;
  }

  /* It rests above the screen, where it stays if nothing is to move. */
  .confetti span {
    position: absolute;
    top: -2rem;
    left: calc(var(--index) * 3.3%);
    animation: fall calc(2.8s + sin(var(--index) * 7) * 0.6s) ease-in
      calc(0.7s + sin(var(--index) * 23) * 0.7s);
  }

  @keyframes hop {
    15% {
      translate: 0 -0.35em;
      rotate: 10deg;
    }

    30% {
      translate: 0;
      rotate: 0deg;
    }
  }

  @keyframes fall {
    to {
      translate: calc(sin(var(--index) * 5) * 4rem) 110vh;
      rotate: calc(sin(var(--index) * 3) * 2turn);
    }
  }
</style>
