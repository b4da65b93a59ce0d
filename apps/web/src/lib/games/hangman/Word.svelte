<script lang="ts">
  import type { HangmanView } from '@worldcraft/core/games/hangman';
  import { app } from '$lib/app.svelte.ts';
  import { hangmanMessages } from './messages.ts';

  /** Longer words wrap, as their letters would be too small to read. */
  const LONGEST_LINE = 16;

  const { view, over }: { view: HangmanView; over: boolean } = $props();
  const words = $derived(view.pattern.split(' '));
  /** The letters not yet found show to the setter, and to everyone at the end. */
  const revealed = $derived(view.word?.split(' '));
  const longest = $derived(Math.min(Math.max(...words.map((word) => word.length)), LONGEST_LINE));
  const spoken = $derived(
    Array.from(view.pattern.toUpperCase(), (letter) =>
      letter === '_' ? hangmanMessages[app.language].blank : letter,
    ).join(', '),
  );
</script>

<div class="line" role="img" aria-label={spoken} style:--letters={longest}>
  {#each words as word, place (place)}
    <span class="word">
      {#each word as letter, index (index)}
        <span class={['slot', { hyphen: letter === '-' || letter === "'" }]}>
          {#if letter !== '_'}
            <span class="pops">{letter.toUpperCase()}</span>
          {:else if revealed}
            <span class={over ? 'pops missed' : 'unfound'}>
              {revealed[place]?.charAt(index).toUpperCase()}
            </span>
          {/if}
        </span>
      {/each}
    </span>
  {/each}
</div>

<style>
  .line,
  .word {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .line {
    gap: 0.2em 0.7em;
    font: 600 min(2.5rem, 8svh, 99cqi / var(--letters) / 0.86) / 1.3 var(--mono);
  }

  .slot {
    display: grid;
    place-items: center;
    width: 0.72em;
    height: 1.4em;
    margin-inline: 0.07em;
    border-bottom: max(2px, 0.08em) solid;
  }

  .hyphen {
    border-color: transparent;
  }

  .unfound {
    color: #97a89d;
    font-size: 0.7em;
  }

  .missed {
    color: var(--gold);
    font-style: italic;
  }
</style>
