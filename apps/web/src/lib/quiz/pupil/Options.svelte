<script lang="ts">
  import { answerLetter } from '@worldcraft/core/questions';
  import type { AskedQuestion } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import { answeringMessages } from '$lib/questions/answer-messages.ts';
  import { isForBoard } from '$lib/table/keys.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import Tile from './Tile.svelte';

  interface Props {
    question: AskedQuestion;
    language: string;
    /** The letters picked so far, or those that were sent: `B,A`. */
    value: string;
    open: boolean;
    onchange: (value: string) => void;
    onsend: (value: string) => void;
  }

  /** Options to press. One answers at once; several, or an order, are gathered and then sent. */
  const { question, language, value, open, onchange, onsend }: Props = $props();
  const { type, answers } = $derived(question);
  const text = $derived(answeringMessages[app.language]);
  const isOrder = $derived(type === 'order');
  const isGathered = $derived(isOrder || type === 'several');
  const letters = $derived(answers.map((_, index) => answerLetter(index)));
  const picked = $derived(value.split(',').filter((letter) => letters.includes(letter)));
  const missing = $derived((isOrder ? letters.length : 1) - picked.length);
  let isTooSoon = $state(false);
  let sendButton: HTMLElement | undefined = $state();

  function pick(letter: string): void {
    if (!open) return;
    isTooSoon = false;
    const others = picked.filter((each) => each !== letter);
    if (isGathered) onchange((picked.includes(letter) ? others : [...others, letter]).join());
    else onsend(letter);
  }

  function send(): void {
    isTooSoon = open && missing > 0;
    if (open && !isTooSoon) onsend(picked.join());
  }

  function press(event: KeyboardEvent): void {
    const letter = event.key === 'Backspace' ? picked.at(-1) : event.key.toUpperCase();
    if (!letter || !letters.includes(letter) || !isForBoard(event)) return;
    pick(letter);
    // Someone who types the letters ends with Enter.
    sendButton?.focus();
  }
</script>

<svelte:window onkeydown={press} />

<div class="options">
  {#each letters as letter, index (letter)}
    {const place = $derived(picked.indexOf(letter) + 1)}
    <button
      data-option={letter}
      data-repeats={isGathered ? '' : undefined}
      aria-pressed={place > 0}
      aria-disabled={!open}
      onclick={() => pick(letter)}
    >
      <Tile {index} text={answers[index] ?? ''} {language} faded={!open && !place}>
        {#if isGathered || place}
          <span class={['box', type]}>
            {#if place && isOrder}
              <span aria-hidden="true">{place}</span>
              <span class="visually-hidden">{text.place(place, letters.length)}</span>
            {:else if place}<Icon path={icons.check} />{/if}
          </span>
        {/if}
      </Tile>
    </button>
  {/each}
</div>

{#if isGathered}
  {#if isTooSoon}<p role="alert">{isOrder ? text.placeAll(missing) : text.tickOne}</p>{/if}
  <button class="button primary" aria-disabled={!open} onclick={send} bind:this={sendButton}>
    {text.send}
  </button>
{/if}

<style>
  .options {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--across, 1), minmax(0, 1fr));
    gap: var(--tile-gap);
  }

  .options button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    border-radius: var(--radius);
    animation: rise var(--slow) backwards;
    transition: translate var(--quick);
  }

  .options button[aria-disabled='false']:active {
    translate: 0 3px;
  }

  [aria-pressed='true'] > :global(.tile) {
    box-shadow: 0 0 0 3px var(--ink);
  }

  .options button:focus-visible {
    outline-offset: 4px;
  }

  .box {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border: 2px solid;
    border-radius: 50%;
    font-family: var(--mono);
  }

  .several {
    border-radius: 0.4em;
  }

  [aria-pressed='true'] .box {
    border: 0;
    background: var(--soot);
    color: var(--chalk);
    animation: pop var(--quick);
  }

  p {
    color: var(--bad);
    font-weight: 700;
    text-align: center;
  }

  .primary {
    align-self: center;
    width: min(100%, 20rem);
    font-size: max(1em, 1.0625rem);
  }

  @keyframes rise {
    from {
      opacity: 0;
      scale: 0.94;
    }
  }
</style>
