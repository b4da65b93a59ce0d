<script lang="ts">
  import type { Problem } from '@worldcraft/core';
  import { answerLetter, describeRight } from '@worldcraft/core/questions';
  import {
    describeGiven,
    explainQuizProblem,
    marksMessages,
    type QuestionResult,
    type SpreadRow,
  } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import Callout from '$lib/packs/Callout.svelte';
  import QuestionPicture from '$lib/questions/QuestionPicture.svelte';
  import RichText from '$lib/questions/RichText.svelte';
  import { noteScreenChange } from '$lib/ui/press-guard.ts';
  import Asked from './Asked.svelte';
  import Bar from './Bar.svelte';
  import { SIGNS, verdictOf } from './columns.ts';
  import type { Desk } from './desk.svelte.ts';
  import { listMessages } from './list-messages.ts';
  import { reportMessages } from './messages.ts';

  const AT_FIRST = 8;

  /** A question with what was answered. A typed answer can be accepted here. */
  const { result, desk }: { result: QuestionResult; desk: Desk } = $props();
  const text = $derived(reportMessages[app.language]);
  const words = $derived(marksMessages[app.language]);
  const { number, question, percent } = $derived(result);
  const { type, answers, given, answered } = $derived(question);
  const pictureId = $derived(question.picture?.id);
  const isTyped = $derived(type === 'typed' || type === 'number');
  const hasOptions = $derived(!isTyped && type !== 'order');
  const canMark = $derived(isTyped && question.marked && !question.open && desk.canMark);
  const rows = $derived(hasOptions ? answers.map((_, option) => optionRow(option)) : given);
  const note = $derived.by(() => {
    if (!question.marked) return question.skipped ? words.skipped : words.poll;
    return percent === null ? '' : `${words.percent(percent)} ${text.wereRight}`;
  });
  let shown = $state(AT_FIRST);
  let isBusy = $state(false);
  let refused: Problem | undefined = $state.raw();

  function optionRow(option: number): SpreadRow {
    const letter = answerLetter(option);
    const choosers = given.filter((row) => row.given.includes(letter));
    return {
      given: letter,
      count: choosers.reduce((sum, { count }) => sum + count, 0),
      right: 'correct' in question ? [question.correct].flat().includes(option) : null,
    };
  }

  async function mark({ given: answer, accepted }: SpreadRow): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    refused = await desk.act({ kind: accepted ? 'reject' : 'accept', number, answer });
    isBusy = false;
    noteScreenChange();
  }
</script>

<li id="question-{number}" class="stack question">
  <h3><Asked {number} {question} /></h3>
  {#if question.picture && pictureId}
    {const { description } = $derived(question.picture)}
    {#await app.attempt(() => app.arcade.packStore.picture(pictureId)) then data}
      <div class="picture"><QuestionPicture {description} {data} /></div>
    {/await}
  {/if}
  <p class="muted">{[note, text.answers(answered)].filter(Boolean).join(' · ')}</p>
  {#if type === 'order'}
    <p>
      {#each answers as item, index (index)}
        <span class="item"><b>{answerLetter(index)}</b> <RichText text={item} /></span>
      {/each}
    </p>
  {/if}
  {#if !hasOptions}<p>{words.rightAnswer}: <strong>{describeRight(question)}</strong></p>{/if}
  <ul class="stack">
    {#each hasOptions ? rows : rows.slice(0, shown) as row, index (index)}
      {const verdict = $derived(verdictOf(question, row.right))}
      <li class={['row', verdict]}>
        <span class="sign" role={verdict && 'img'} aria-label={verdict && text.verdicts[verdict]}>
          {verdict && SIGNS[verdict]}
        </span>
        <span class="given">
          {#if hasOptions}
            <b>{row.given}</b> <RichText text={answers[index] ?? ''} />
          {:else}
            {describeGiven(question, row.given)}
            {#if row.accepted}<i class="muted">({text.accepted})</i>{/if}
          {/if}
          {#if canMark && (row.accepted || !row.right)}
            {const label = $derived(row.accepted ? text.reject : text.accept)}
            <button
              class="button quiet link screen-only"
              aria-label="{label}: {row.given}"
              aria-disabled={isBusy}
              onclick={() => mark(row)}
            >
              {label}
            </button>
          {/if}
        </span>
        <Bar share={row.count / (answered || 1)} {verdict} />
        <b class="count">{row.count}</b>
      </li>
    {/each}
  </ul>
  {#if !hasOptions && rows.length > shown}
    <button class="button quiet link screen-only" onclick={() => (shown *= 5)}>
      {listMessages[app.language].more}
    </button>
  {/if}
  {#if refused}
    <Callout tone="bad"><p role="alert">{explainQuizProblem(refused, app.language)}</p></Callout>
  {/if}
</li>

<style>
  .question {
    --gap: 0.25rem;

    padding-block: 0.75rem;
    border-top: 1px solid var(--line);
    scroll-margin-top: 1rem;
    break-inside: avoid;
  }

  h3 {
    font: 700 1rem/1.3 var(--text);
  }

  p {
    font-size: 0.9375rem;
  }

  .picture :global(img) {
    max-height: 6rem;
  }

  .item {
    margin-right: 0.8em;
  }

  .row {
    display: grid;
    grid-template-columns: 1em minmax(0, 1fr) clamp(2.5rem, 25%, 8rem) minmax(1.5em, auto);
    gap: 0.4rem;
    align-items: center;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .right .sign {
    color: var(--good);
  }

  .wrong .sign {
    color: var(--bad);
  }

  .count {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }

  button {
    justify-self: start;
    min-height: 1.75rem;
    padding-block: 0;
    text-decoration: underline;
  }
</style>
