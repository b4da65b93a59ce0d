<script lang="ts">
  import {
    answerLetter,
    questionCategoryName,
    type TriviaTypes,
  } from '@worldcraft/core/games/trivia';
  import { app } from '$lib/app.svelte.ts';
  import Cells from '$lib/table/Cells.svelte';
  import { isForBoard } from '$lib/table/keys.ts';
  import type { BoardProps } from '$lib/table/table.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { badgeOf } from './categories.ts';
  import { triviaMessages } from './messages.ts';
  import Progress from './Progress.svelte';

  const { view, draft, table }: BoardProps<TriviaTypes> = $props();
  const text = $derived(triviaMessages[app.language]);
  /** The question just answered, for as long as it stays on show. */
  const answered = $derived(
    table.snapshot.phase === 'pause' || view.done === view.number
      ? view.answered.at(-1)
      : undefined,
  );
  const card = $derived(answered ?? view);
  const number = $derived(answered ? view.done : view.number);
  const badge = $derived(badgeOf(card.category));
  const letters = $derived(card.answers.map((_, index) => answerLetter(index)));

  function verdictOn(letter: string): 'key' | 'chosen' | undefined {
    const index = letters.indexOf(letter);
    return index === answered?.correct ? 'key' : index === answered?.chosen ? 'chosen' : undefined;
  }

  function isStruck(letter: string): boolean {
    return !answered && view.struck?.includes(letters.indexOf(letter)) === true;
  }

  function describe(letter: string): string {
    if (isStruck(letter)) return `${letter}, ${text.struck}`;
    const verdict = verdictOn(letter);
    return `${letter} ${card.answers[letters.indexOf(letter)] ?? ''}${verdict ? `, ${text[verdict]}` : ''}`;
  }

  function press(event: KeyboardEvent): void {
    if (isForBoard(event) && letters.includes(event.key.toUpperCase()))
      void table.pick(event.key.toUpperCase());
  }
</script>

<svelte:window onkeydown={press} />

<div class="stack trivia" style:--colour="var(--{badge.colour})">
  <Progress {view} asking={!answered} />

  <div class="card">
    <p class="band">
      <strong>
        <Icon path={badge.icon} size="1.5em" />{questionCategoryName(card.category, app.language)}
      </strong>
      <span aria-hidden="true">{number}/{view.total}</span>
      <span class="visually-hidden">{text.number(number, view.total)}</span>
    </p>
    <h2 lang={table.session.info.language}>{card.question}</h2>
  </div>

  <div class="answers">
    <Cells
      {table}
      label={card.question}
      cells={letters}
      columns={1}
      cursor={draft.cursor}
      {describe}
      isSpent={isStruck}
    >
      {#snippet children(letter)}
        {const verdict = $derived(verdictOn(letter))}
        <span class={['answer', verdict, { settled: answered, struck: isStruck(letter) }]}>
          <span class="letter">{letter}</span>
          <span lang={table.session.info.language}>{card.answers[letters.indexOf(letter)]}</span>
          {#if verdict}<Icon path={verdict === 'key' ? icons.check : icons.close} />{/if}
        </span>
      {/snippet}
    </Cells>
  </div>

  {#if answered}
    {const right = $derived(answered.chosen === answered.correct)}
    <p class={['explanation', { right }]}>
      <strong>{right ? text.right : answered.chosen === null ? text.late : text.wrong}</strong>
      <span lang={table.session.info.language}>{answered.explanation}</span>
    </p>
  {/if}
</div>

<style>
  .trivia {
    --gap: clamp(0.6rem, 2vmin, 1.1rem);

    width: min(100%, 44rem);
    margin: 0 auto;
  }

  .card {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--raised);
  }

  .band,
  .band strong {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
  }

  .band {
    padding: 0.5rem 1rem;
    background: var(--colour);
    color: var(--soot);
  }

  .band span {
    font-family: var(--mono);
  }

  h2 {
    display: grid;
    place-items: center;
    min-height: clamp(5.5rem, 16vw, 9rem);
    padding: 0.75rem clamp(0.9rem, 4vw, 2.5rem);
    font-size: clamp(1.125rem, 3.4vw, 1.75rem);
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .answers {
    --cell-gap: clamp(0.45rem, 1.5vw, 0.75rem);
  }

  .answer {
    display: grid;
    grid-template-columns: auto 1fr auto;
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
    overflow-wrap: anywhere;
  }

  @media (hover: hover) {
    .answer:not(.settled):hover {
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

  .settled {
    border-color: var(--line);
    color: var(--muted);
  }

  .key {
    border-color: var(--good);
    background: var(--good-soft);
    color: var(--good);
    font-weight: 700;
  }

  .chosen {
    border-color: var(--bad);
    background: var(--bad-soft);
    color: var(--bad);
  }

  .explanation {
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }

  .explanation strong {
    color: var(--bad);
  }

  .explanation.right strong {
    color: var(--good);
  }

  .struck {
    opacity: 0.45;
    text-decoration: line-through;
  }

  @media (height <= 30rem) and (width >= 40rem) {
    .trivia {
      --gap: 0.4rem;
    }

    .band {
      padding-block: 0.1rem;
    }

    h2 {
      min-height: 3.75rem;
      padding: 0.3rem 0.75rem;
      font-size: 1.0625rem;
    }

    .answers {
      --across: 2;
      --cell-gap: 0.35rem;
    }

    .answer {
      gap: 0.5rem;
      min-height: 2.75rem;
      font-size: 1rem;
    }
  }
</style>
