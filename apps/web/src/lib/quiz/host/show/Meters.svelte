<script lang="ts">
  import type { AskedQuestion, QuizView } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import { answeringMessages } from '$lib/questions/answer-messages.ts';
  import type { Controls } from '../controls/controls.svelte.ts';
  import Clock from './Clock.svelte';
  import { showMessages } from './messages.ts';

  interface Props {
    controls: Controls;
    view: QuizView;
    question: AskedQuestion;
  }

  /** The strip over a question: the time, what to do or how it went, and how many have answered. */
  const { controls, view, question }: Props = $props();
  const { time, timeLimit } = $derived(controls.now);
  const { phase, reveal, answered = 0, players = 0 } = $derived(view);
  const { type, points, dictated, exact } = $derived(question);
  const text = $derived(showMessages[app.language]);
  const hasPoints = $derived(type !== 'poll' && controls.info.scoring !== 'none');
  const line = $derived.by(() => {
    // Only teams are still on a question then, as the host may have answers to enter.
    if (phase === 'question' && time?.seconds === 0) return text.timeUp;
    if (!reveal)
      return dictated ? text.dictated : phase === 'reading' ? text.read : text.kinds[type];
    if (reveal.answered === 0) return text.nobodyAnswered;
    return type === 'poll' ? text.votes(reveal.answered) : text.rightCount(reveal.right, players);
  });
</script>

<div class={['meters', { revealed: reveal }]}>
  <div class="side">
    {#if time && timeLimit}
      {#key phase}<Clock {time} limit={timeLimit} isCalm={phase !== 'question'} />{/key}
    {/if}
  </div>
  <div class="middle">
    <p class="line" role="status">{line}</p>
    {#if !reveal}
      {#if hasPoints && points !== 1}
        <p class="badge pops">{points > 1 ? text.double : text.noPoints}</p>
      {/if}
      {#if exact}<p class="badge">{answeringMessages[app.language].exact}</p>{/if}
    {/if}
  </div>
  <div class="side">
    {#if phase === 'question'}
      <p class="answered" data-answered={answered}>
        <span>
          {#key answered}<strong class="pops">{answered}</strong>{/key}/{players}
        </span>
        {text.answered}
      </p>
    {/if}
  </div>
</div>

<style>
  .meters {
    display: grid;
    flex: none;
    grid-template-columns: minmax(5em, max-content) 1fr minmax(5em, max-content);
    gap: 0.5em;
    align-items: center;
    height: 4.4em;
  }

  .revealed {
    --digits: 1em;

    height: 2.4em;
  }

  .side {
    display: grid;
    height: inherit;
    align-items: center;
  }

  .middle {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.8em;
    align-items: center;
    justify-content: center;
    text-align: center;
  }

  .line {
    font-size: min(1.6em, 5vw);
    font-weight: 700;
  }

  .revealed .line {
    color: var(--gold);
  }

  .badge {
    padding: 0.2em 0.8em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--soot);
    font-weight: 700;
  }

  .answered {
    color: var(--muted);
    line-height: 1;
    text-align: right;
  }

  .answered span {
    display: block;
    font: 700 1.3em/1 var(--display);
  }

  strong {
    display: inline-block;
    color: var(--chalk);
    font-size: 2em;
  }
</style>
