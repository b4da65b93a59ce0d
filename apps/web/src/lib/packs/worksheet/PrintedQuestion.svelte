<script lang="ts">
  import type { Pack } from '@worldcraft/core';
  import {
    type AnyQuestion,
    formatAnswer,
    readableMaths,
    shownOf,
  } from '@worldcraft/core/questions';
  import { app } from '$lib/app.svelte.ts';
  import QuestionPicture from '$lib/questions/QuestionPicture.svelte';
  import RichText from '$lib/questions/RichText.svelte';
  import { worksheetMessages } from './messages.ts';

  /** Options of up to so many characters go four to a line, or two. */
  const [SHORT, MEDIUM] = [12, 34];

  const { question, pictures }: { question: AnyQuestion; pictures: Pack['pictures'] } = $props();
  const text = $derived(worksheetMessages[app.language]);
  const { type, answers } = $derived(shownOf(question));
  const longest = $derived(Math.max(...answers.map((answer) => readableMaths(answer).length)));
  const { picture } = $derived(question);
  const isExact = $derived(question.type === 'typed' && question.exact);
  const hint = $derived(isExact ? text.exact : text.hints[type]);
</script>

<div class="stack">
  <div>
    <strong><RichText text={question.question} /></strong>
    {#if hint}<p class="hint">{hint}</p>{/if}
  </div>
  {#if picture}<QuestionPicture
      description={picture.description}
      data={pictures?.[picture.id]}
    />{/if}
  {#if answers.length > 0}
    <ul class={{ short: longest <= SHORT, medium: longest <= MEDIUM }}>
      {#each answers as answer, index (index)}
        <li>
          <span class={['letter', type]}>{formatAnswer(index)}</span>
          <span><RichText text={answer} /></span>
        </li>
      {/each}
    </ul>
  {:else}
    <div class={['line', type]}></div>
  {/if}
  {#if type === 'order'}
    <div class="cluster" aria-hidden="true">
      {#each answers.keys() as index (index)}
        {#if index > 0},{/if}<span class="box"></span>
      {/each}
    </div>
  {/if}
</div>

<style>
  .stack {
    --gap: 0.5em;
  }

  .hint {
    font-size: 10pt;
  }

  .stack > :global(img) {
    max-width: min(100%, 110mm);
    max-height: 55mm;
    border-radius: 0;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns, 1), minmax(0, 1fr));
    gap: 0.4em 1em;
  }

  .short {
    --columns: 2;
  }

  @container (width >= 30rem) {
    .medium {
      --columns: 2;
    }

    .short {
      --columns: 4;
    }
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.5em;
    align-items: baseline;
  }

  .letter {
    width: 1.75em;
    border: 1px solid;
    border-radius: 50%;
    font-size: 10pt;
    line-height: calc(1.75em - 2px);
    text-align: center;
  }

  .letter.several {
    border-radius: 2px;
  }

  .letter.order {
    border-color: transparent;
    font-weight: 700;
  }

  .line {
    height: 1.7em;
    border-bottom: 1px solid;
  }

  .line.number {
    max-width: 12em;
  }

  .box {
    width: 2em;
    height: 2em;
    border: 1px solid;
    border-radius: 2px;
  }
</style>
