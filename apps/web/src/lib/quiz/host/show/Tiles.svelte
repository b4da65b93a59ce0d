<script lang="ts">
  import { answerLetter } from '@worldcraft/core/questions';
  import type { AskedQuestion, Reveal } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import { answeringMessages } from '$lib/questions/answer-messages.ts';
  import RichText from '$lib/questions/RichText.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { optionColour } from '../../parts/options.ts';
  import Shape from '../../parts/Shape.svelte';
  import { weightOf } from './fit.ts';
  import { showMessages } from './messages.ts';

  interface Props {
    question: AskedQuestion;
    reveal?: Reveal;
    language: string;
  }

  /** A question's options. At the reveal the wrong ones go dark, or the items take their order. */
  const { question, reveal, language }: Props = $props();
  const { answers, type } = $derived(question);
  const order = $derived(reveal?.key.type === 'order' ? reveal.key.correct : undefined);
  const longest = $derived(Math.max(...answers.map(({ length }) => length)));
</script>

<ol
  class={{ revealed: reveal, down: type === 'order' }}
  style:--weight={weightOf(longest * 2)}
  style:--rows={answers.length > 4 ? Math.ceil(answers.length / 2) : answers.length}
  aria-label={order && answeringMessages[app.language].rightOrder}
>
  {#each order ?? answers.keys() as option, place (option)}
    {const right = $derived(order ? null : reveal?.spread[option]?.right)}
    <li
      class={{ right, wrong: right === false }}
      style:--colour={optionColour(option)}
      style:--place={place}
    >
      {#if order}<span class="mark pops">{place + 1}</span>{/if}
      <span class="badge"><Shape index={option} size="1.15em" />{answerLetter(option)}</span>
      <span class="text" lang={language}><RichText text={answers[option] ?? ''} /></span>
      {#if right}
        <span class="mark pops">
          <Icon path={icons.check} size="1em" />
          <span class="visually-hidden">{showMessages[app.language].right}</span>
        </span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --size: 2.3em;

    display: grid;
    flex: 2 0 auto;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.35em;
    font-size: calc(var(--size) * var(--weight));
  }

  .revealed {
    --size: 1.8em;

    flex-grow: 0;
  }

  /* An order reads downwards. */
  .down {
    grid-template: repeat(var(--rows), auto) / none;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }

  li {
    display: flex;
    gap: 0.55em;
    align-items: center;
    padding: 0.3em 0.55em;
    border-radius: 0.45em;
    background: var(--colour);
    box-shadow: 0 0.12em 0 color-mix(in srgb, var(--colour) 60%, #000);
    color: var(--soot);
    font-weight: 700;
    line-height: 1.12;
    transition: background-color var(--slow);
    animation: enter var(--slow) ease-out calc(var(--place) * 50ms) backwards;
  }

  ol:not(.down) li:last-child:nth-child(odd) {
    grid-column: 1 / -1;
  }

  .right {
    box-shadow: 0 0 0 0.12em var(--chalk);
  }

  .wrong {
    background: var(--shadow);
    box-shadow: none;
    color: var(--muted);
    font-weight: 400;
  }

  .badge {
    display: flex;
    gap: 0.2em;
    align-items: center;
    font: 600 calc(0.85em / var(--weight)) var(--mono);
  }

  .wrong .badge {
    color: var(--colour);
  }

  .text {
    flex: 1;
    min-width: 0;
  }

  .mark {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.4em;
    height: 1.4em;
    border-radius: 50%;
    background: var(--soot);
    color: var(--chalk);
  }

  @media (width < 44rem) {
    ol,
    .down {
      --size: 1.4em;

      grid: auto-flow auto / minmax(0, 1fr);
    }
  }

  @keyframes enter {
    from {
      opacity: 0;
      translate: 0 0.6em;
    }
  }
</style>
