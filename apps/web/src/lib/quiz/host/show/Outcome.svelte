<script lang="ts">
  import { describeRight } from '@worldcraft/core/questions';
  import type { Reveal } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import { answeringMessages } from '$lib/questions/answer-messages.ts';
  import RichText from '$lib/questions/RichText.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import type { Controls } from '../controls/controls.svelte.ts';
  import Bars from './Bars.svelte';
  import Commonest from './Commonest.svelte';
  import { weightOf } from './fit.ts';

  /** The middle of a reveal: what was answered, beside what is right and why. */
  const { controls, number, reveal }: { controls: Controls; number: number; reveal: Reveal } =
    $props();
  const { key, explanation } = $derived(reveal);
  const { language } = $derived(controls.info);
  const answer = $derived(key.type === 'typed' || key.type === 'number' ? describeRight(key) : '');
</script>

<div class="outcome">
  {#if !answer}
    <Bars {reveal} />
  {:else if reveal.spread.length > 0}
    <div class="commonest"><Commonest {controls} {number} {reveal} /></div>
  {/if}
  {#if answer || explanation}
    <div class="why" style:flex-grow={1 / weightOf(explanation.length) ** 2}>
      {#if answer}
        <p class="answer pops">
          {answeringMessages[app.language].rightAnswer}
          <strong lang={language} style:--weight={weightOf(answer.length * 4)}>{answer}</strong>
        </p>
      {/if}
      {#if explanation}
        <p class="explanation" lang={language} style:--weight={weightOf(explanation.length)}>
          <Icon path={icons.bulb} /><RichText text={explanation} />
        </p>
      {/if}
    </div>
  {/if}
</div>

<style>
  .outcome {
    display: flex;
    flex: 1 0 auto;
    gap: 1.2em;
    justify-content: center;
  }

  .commonest,
  .why {
    display: grid;
    flex: 1.3 1 0;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    align-content: center;
    min-width: 0;
  }

  .commonest {
    font-size: 1.5em;
  }

  .why:only-child {
    max-width: max(70%, 40em);
  }

  .answer {
    padding: 0.6em;
    border-radius: 0.8em;
    background: var(--mint);
    box-shadow: 0 0 0 0.18em var(--chalk);
    color: var(--soot);
    font-size: 1.2em;
    text-align: center;
  }

  strong {
    display: block;
    font-size: calc(2.7em * var(--weight));
  }

  .explanation {
    display: flex;
    gap: 0.5em;
    padding: 0.6em 0.8em;
    border-radius: 0.6em;
    background: var(--shadow);
    font-size: calc(1.7em * var(--weight));
    animation: enter var(--slow) ease-out 0.5s backwards;
  }

  .explanation > :global(svg) {
    color: var(--gold);
  }

  .explanation > :global(span) {
    min-width: 0;
  }

  @media (width < 44rem) {
    .outcome {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      font-size: 0.8em;
    }
  }

  @keyframes enter {
    from {
      opacity: 0;
    }
  }
</style>
