<script lang="ts">
  import type { QuizSnapshot, QuizView } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import { pupilMessages } from './messages.ts';

  interface Props {
    now: QuizSnapshot;
    view: QuizView;
    /** That of the question on show, which in homework may be the one just answered. */
    number: number;
  }

  /** Who plays here, how far the quiz has got, and the time that is left. */
  const { now, view, number }: Props = $props();
  const { info, time, timeLimit } = $derived(now);
  const text = $derived(pupilMessages[app.language]);
  const length = $derived(info?.length ?? 1);
  const isAsking = $derived(view.phase === 'question');
  const urgent = $derived(isAsking && !view.given && time?.urgent);
  const isScored = $derived(
    info?.scoring !== 'none' && (info?.way !== 'homework' || view.score || view.last),
  );
</script>

<div class="bar" style:--done={number / length}>
  <p class="number" aria-hidden="true">{number}/{length}</p>
  <p class="who">
    <strong>{view.name}</strong>
    {#if isScored}<span>{view.score?.toLocaleString(app.language)} {text.points}</span>{/if}
  </p>
  {#if time && timeLimit}
    <p
      class={['timer', { urgent }]}
      role="timer"
      aria-label={text.timeLeft}
      style:--left={time.seconds / timeLimit}
    >
      {time.seconds}
    </p>
  {/if}
  <p class="visually-hidden" role="status">{urgent ? text.hurry : ''}</p>
</div>

<style>
  .bar {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 2.875rem;
    padding: 0 var(--bar-inset, 0.5rem) 3px;
    background:
      linear-gradient(90deg, var(--accent) calc(var(--done) * 100%), var(--line) 0) bottom / 100%
        3px no-repeat,
      color-mix(in srgb, var(--page), var(--lamp) 60%);
    font-size: clamp(0.875rem, 2.4vmin, 1.125rem);
    line-height: 1.15;
  }

  .number {
    flex: none;
    font-family: var(--mono);
  }

  .who {
    display: grid;
    flex: 1;
    text-align: center;
  }

  .who > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  span {
    color: var(--muted);
    font-size: 0.875em;
  }

  .timer {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 2.5em;
    height: 2.5em;
    margin-block: 0.1em;
    border: 0.25em solid transparent;
    border-radius: 2em;
    background:
      linear-gradient(var(--surface) 0 0) padding-box,
      conic-gradient(var(--accent) calc(var(--left) * 1turn), var(--line) 0) border-box;
    font: 600 1.1em var(--mono);
  }

  .urgent {
    --accent: var(--bad);

    color: var(--bad);
    animation: beat 1s 5;
  }

  @keyframes beat {
    20% {
      scale: 1.15;
    }
  }
</style>
