<script lang="ts">
  import {
    explainPupilProblem,
    type PupilSession,
    type QuizSession,
    type Reviewed,
  } from '@worldcraft/core/quiz';
  import { type Snippet, untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import { noteScreenChange } from '$lib/ui/press-guard.ts';
  import { follow } from '../parts/session.svelte.ts';
  import Asking from './Asking.svelte';
  import Bar from './Bar.svelte';
  import { describeDue } from './due-messages.ts';
  import Ending from './Ending.svelte';
  import { pupilMessages } from './messages.ts';
  import Ranking from './Ranking.svelte';
  import Result from './Result.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    /** It is read once. A pupil's also knows where their homework had got to. */
    session: QuizSession & Partial<Pick<PupilSession, 'seat' | 'keepDraft'>>;
    /** Goes at the foot. In a live quiz it makes way for the questions after the first one seen. */
    footer?: Snippet<[name: string]>;
  }

  /** A quiz as someone who plays sees it. It is at least `--play-height` tall. */
  const { session, footer }: Props = $props();
  const followed = untrack(() => follow(session));
  const { now } = $derived(followed);
  const { view, info, link } = $derived(now);
  const text = $derived(pupilMessages[app.language]);
  /** The last question of homework whose feedback the pupil has left. */
  let passed = $state(0);
  let hasAsked = false;
  let root: HTMLElement | undefined = $state();

  /** A draft for the next question shows that the pupil had gone on before a reload. */
  const feedback = $derived.by((): Reviewed | undefined => {
    if (!view?.last || view.last.number === passed) return undefined;
    const isDue = view.phase === 'over' ? hasAsked : session.seat?.draft?.decision !== now.decision;
    return isDue ? view.last : undefined;
  });
  const phase = $derived(view?.removed ? 'removed' : feedback ? 'feedback' : view?.phase);
  const number = $derived(feedback?.number ?? view?.number ?? 0);
  const isAsking = $derived(phase === 'reading' || phase === 'question');
  const screen = $derived(`${isAsking || phase} ${number}`);
  // A server may well stop at the end, when a pupil has no more need of it.
  const isCutOff = $derived(link === 'lost' && !now.closed && !view?.mark);
  let focused: string | undefined;
  let firstNumber: number | undefined = $state();
  // A late tap at an option must not land on it.
  const hasFooter = $derived(
    (firstNumber ?? number) === number || info?.due || phase === 'over' || phase === 'removed',
  );

  function goOn(): void {
    session.keepDraft?.('');
    passed = number;
  }

  // A screen reader says what takes the focus: a new screen's heading, or the answers as they appear.
  $effect(() => {
    if (!phase) return;
    const target = root?.querySelector<HTMLElement>(focused === screen ? '[role=group]' : 'h1');
    noteScreenChange({ unprompted: focused !== undefined });
    if (focused !== screen) scrollTo(0, 0);
    focused = screen;
    untrack(() => (firstNumber ??= number));
    hasAsked ||= isAsking;
    if (!document.activeElement?.closest('dialog, input'))
      (root?.querySelector('input') ?? target)?.focus({ preventScroll: true });
  });
</script>

<div class="play" data-phase={phase} bind:this={root}>
  <p class="link" role="status">{isCutOff ? text.lost : ''}</p>
  {#if !view || !info}
    <Stage title={text.connecting} shapes="waiting" />
  {:else}
    {#if number > 0 && phase !== 'over'}<Bar {now} {view} {number} />{/if}
    {#key screen}
      {#if view.removed}
        <Stage title={explainPupilProblem({ code: 'removed', params: {} }, app.language)}>
          <p>{text.mayReturn}</p>
        </Stage>
      {:else if feedback}
        <Result solved={feedback} {now} />
        <button class="button primary" onclick={goOn}>{text.next}</button>
      {:else if view.question && view.reveal}
        {const question = $derived(view.question)}
        {const hasSpread = $derived(info.way === 'friends' || question.type === 'poll')}
        <Result
          solved={{ ...view.reveal, number, question, result: view.result ?? null }}
          spread={hasSpread ? view.reveal.spread : undefined}
          {now}
          streak={view.streak}
        />
      {:else if view.question}
        <Asking {session} {now} {view} question={view.question} />
      {:else if phase === 'over'}
        <Ending {now} {view} />
      {:else if view.standings}
        <Stage title={view.place && view.score ? text.place(view.place) : text.standings}>
          <Ranking standings={view.standings} seat={now.seat} />
          {#if !view.score}<p>{text.keepGoing}</p>{/if}
        </Stage>
      {:else}
        <Stage title={text.youAreIn} shapes="waiting">
          <p class="name">{view.name}</p>
          <p>{text.soon}</p>
        </Stage>
      {/if}
    {/key}
    {#if hasFooter}
      <div class="cluster foot">
        {#if info.due}<p class="muted">{describeDue(info.due, app.language)}</p>{/if}
        {@render footer?.(view.name ?? '')}
      </div>
    {/if}
  {/if}
</div>

<style>
  .play {
    display: flex;
    flex-direction: column;
    gap: clamp(0.4rem, 1.4vmin, 1rem);
    width: min(100%, 60rem);
    min-height: var(--play-height, 0);
    margin: 0 auto;
  }

  /* It lies over the page, so that nothing moves under a finger. Most losses are mended unseen. */
  .link {
    position: fixed;
    z-index: 5;
    inset: 0.3rem 0 auto;
    width: fit-content;
    margin: 0 auto;
    pointer-events: none;
  }

  .link:not(:empty) {
    padding: 0.3rem 0.75rem;
    border: 1.5px solid;
    border-radius: 1.25rem;
    background: var(--bad-soft);
    color: var(--bad);
    font-size: 0.875rem;
    font-weight: 700;
    animation: pop var(--quick) 600ms backwards;
  }

  .name {
    max-width: 100%;
    padding: 0.35em 0.8em;
    border-radius: var(--radius-large);
    background: var(--gold);
    box-shadow: 0 4px 0 color-mix(in srgb, var(--gold) 60%, #000);
    color: var(--soot);
    font: 700 1.75em/1.15 var(--display);
    rotate: -2deg;
    animation: pop 500ms cubic-bezier(0.3, 1.6, 0.6, 1);
  }

  .primary {
    position: sticky;
    bottom: 0.5rem;
    width: min(100%, 20rem);
    min-height: 3.25rem;
    margin: 0.25rem auto 0;
    font-size: 1.1875rem;
  }

  .foot {
    gap: 0 0.5rem;
    justify-content: center;
    margin-top: auto;
    font-size: 0.8125rem;
  }
</style>
