<script lang="ts">
  import type { AskedQuestion, QuizSnapshot } from '@worldcraft/core/quiz';
  import type { Snippet } from 'svelte';
  import RichText from '$lib/questions/RichText.svelte';
  import Picture from '../../parts/Picture.svelte';
  import { columnsFor, weightOf } from './fit.ts';

  interface Props {
    question: AskedQuestion;
    language: string;
    now: QuizSnapshot;
    /** At the reveal it makes way for the answer. */
    isAside: boolean;
    children: Snippet;
  }

  /** Longer than this, a question is a passage to read and not a headline. */
  const LONGEST_HEADLINE = 200;

  const { question, language, now, isAside, children }: Props = $props();
  const { question: text, picture } = $derived(question);
  const lines = $derived(text.split('\n'));
  const columns = $derived(columnsFor(lines));
</script>

<div class={['card', { aside: isAside }]}>
  {#if text}
    <h2
      class={{
        passage: lines.length > 1 || text.length > LONGEST_HEADLINE,
        code: /\n[ \t]/.test(text),
      }}
      style:--weight={weightOf(text.length)}
      style:columns
      lang={language}
    >
      <RichText {text} />
    </h2>
  {/if}
  {#if picture}<div class="picture"><Picture {picture} {now} /></div>{/if}
  {@render children()}
</div>

<style>
  .card {
    --size: 3.1em;
    --picture-height: 17em;
    --muted: #67563f;
    --bad: #b0261e;
    --focus: var(--soot);

    display: flex;
    flex: 3 0 auto;
    gap: 1.2em;
    align-items: center;
    justify-content: center;
    padding: 0.8em 1.4em;
    border-radius: 1.1em;
    background: var(--chalk);
    box-shadow: 0 0.25em 0 var(--maple);
    color: var(--soot);
    animation: enter var(--slow) ease-out;
  }

  .card:only-child {
    --size: 4.2em;
  }

  .aside {
    --size: 1.9em;
    --picture-height: 6em;

    flex-grow: 0;
    padding-block: 0.5em;
  }

  h2 {
    min-width: 0;
    font-size: calc(var(--size) * var(--weight));
    line-height: 1.18;
    text-align: center;
    text-wrap: balance;
  }

  .passage {
    column-gap: 2em;
    column-rule: 0.08em solid var(--maple);
    font-family: var(--text);
    text-align: left;
    text-wrap: wrap;
  }

  .aside .passage {
    --size: 1.5em;
  }

  .code {
    font-family: var(--mono);
  }

  .picture {
    flex: none;
    max-width: 45%;
  }

  .picture:only-child {
    max-width: 100%;
  }

  /* A small picture is enlarged, and a large one is the last thing to shrink. */
  .picture :global(img) {
    height: calc(var(--picture-height) / (0.35 + 0.65 * var(--fit, 1)));
    max-height: none;
    background: none;
  }

  @media (width < 44rem) {
    .card,
    .card:only-child {
      --size: 1.8em;
      --picture-height: 10em;

      flex-direction: column;
    }

    .picture {
      max-width: 100%;
    }
  }

  @keyframes enter {
    from {
      opacity: 0;
      scale: 0.9;
    }
  }
</style>
