<script lang="ts">
  import {
    type HangmanView,
    livesOf,
    missesIn,
    partsDrawn,
    wordCategoryName,
  } from '@worldcraft/core/games/hangman';
  import { app } from '$lib/app.svelte.ts';
  import Balloons from './Balloons.svelte';
  import Gallows from './Gallows.svelte';
  import { hangmanMessages } from './messages.ts';

  /** The drawing, and all that is known of the word but its letters. */
  const { view, over }: { view: HangmanView; over: boolean } = $props();
  const text = $derived(hangmanMessages[app.language]);
  const lives = $derived(livesOf(view));
  const saved = $derived(over && !view.pattern.includes('_'));
  const wrongWords = $derived(
    view.guesses.filter((guess) => !guess.right && guess.text.length > 1),
  );
</script>

<div class="scene">
  {#if view.drawing === 'balloons'}
    <Balloons left={view.lives} total={lives?.total ?? view.lives} {saved} />
  {:else}
    <Gallows drawn={partsDrawn(view)} {saved} />
  {/if}
  <dl>
    {#if view.practice}<dt>{text.word}</dt>
      <dd>{view.practice.number}/{view.practice.total}</dd>{/if}
    {#if view.category}
      <dt>{view.clue ? text.category : text.clue}</dt>
      <dd>{wordCategoryName(view.category, app.language)}</dd>
    {/if}
    {#if lives}
      <dt>{text.lives}</dt>
      <dd class="lives">
        <span class="visually-hidden">{lives.left}</span>
        {#each { length: lives.total }, life (life)}
          <svg class={{ lost: life >= lives.left }} viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 21C-4 11 5-1 12 7c7-8 16 4 0 14z" />
          </svg>
        {/each}
      </dd>
    {:else}
      <dt>{text.misses}</dt>
      <dd>{missesIn(view)}</dd>
    {/if}
    {#if wrongWords.length > 0}
      <dt>{text.tried}</dt>
      <dd class="words">{wrongWords.map((guess) => guess.text.toUpperCase()).join(', ')}</dd>
    {/if}
  </dl>
</div>
{#if view.clue}<p class="clue"><span>{text.clue}</span> {view.clue}</p>{/if}

<style>
  .scene {
    display: flex;
    gap: 5cqi;
    align-items: center;
    justify-content: center;
    margin-bottom: 0.5rem;
  }

  .scene > :global(svg) {
    flex: none;
    height: clamp(6rem, min(44cqi, var(--board-height) - 19.5rem), 12.5rem);
  }

  dl {
    flex: 0 1 12rem;
    min-width: 0;
  }

  dt,
  .clue span {
    color: var(--brown);
    font: 600 0.8125rem var(--mono);
  }

  dd {
    margin-bottom: 0.6rem;
    font: 700 clamp(1.0625rem, 4.4cqi, 1.5rem) / 1.15 var(--display);
    overflow-wrap: anywhere;
  }

  .words {
    font: 0.8125rem/1.25 var(--mono);
  }

  .lives {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    margin-top: 0.2rem;
  }

  .lives svg {
    width: 1.1em;
    fill: var(--coral);
    stroke: var(--coral);
    stroke-width: 1.5;
    stroke-linejoin: round;
    transition: fill var(--slow);
  }

  .lives .lost {
    fill: transparent;
  }

  .clue {
    margin: 0 0.75rem 0.5rem;
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }

  @media (height <= 30rem) and (width >= 40rem) {
    .scene {
      margin: 0;
    }

    .scene > :global(svg) {
      position: absolute;
      top: 0.1rem;
      left: 0.3rem;
      height: 6rem;
    }

    dl {
      display: flex;
      flex: 1;
      flex-wrap: wrap;
      gap: 0 0.5rem;
      align-items: center;
      justify-content: center;
    }

    dd {
      margin: 0 0.5rem 0 0;
      font-size: 1rem;
    }
  }
</style>
