<script lang="ts">
  import type { QuizSnapshot, QuizView } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import { pupilMessages } from './messages.ts';
  import Ranking from './Ranking.svelte';
  import Result from './Result.svelte';
  import Stage from './Stage.svelte';

  /** The end for one pupil: their mark, the podium, and the review of any homework. */
  const { now, view }: { now: QuizSnapshot; view: QuizView } = $props();
  const { mark, review, standings, score } = $derived(view);
  const text = $derived(pupilMessages[app.language]);
  /** Nobody without a point is given a place. */
  const place = $derived(score ? view.place : undefined);
  const isOnPodium = $derived(place !== undefined && place <= 3);
  const share = $derived(mark?.marked ? mark.right / mark.marked : undefined);

  const title = $derived.by(() => {
    if (now.info?.way === 'homework')
      return review?.some(({ result }) => !result) ? text.closed : text.handedIn;
    return isOnPodium || (share ?? 0) >= 0.5 ? text.wellDone : text.thanks;
  });
</script>

<Stage {title} shapes={isOnPodium || share === 1 ? 'confetti' : 'still'}>
  {#if !mark}
    <p>{text.later}</p>
  {:else if share !== undefined}
    <div class="panel mark">
      <b style:--share={share}>{Math.round(share * 100)}%</b>
      <p>
        <strong>{text.mark(mark.right, mark.marked)}</strong>
        {#if place}<span>{text.place(place)}</span>{/if}
      </p>
    </div>
    {#if !isOnPodium && share < 0.5}<p>{text.keepGoing}</p>{/if}
  {/if}
  {#if standings?.top.length}<Ranking {standings} seat={now.seat} isFinal />{/if}
</Stage>

{#if review}
  <h2>{text.review}</h2>
  <ol class="stack">
    {#each review as solved (solved.number)}
      <li class="panel"><Result {solved} {now} listed /></li>
    {/each}
  </ol>
{/if}

<style>
  .mark {
    display: flex;
    gap: 0.9em;
    align-items: center;
    justify-content: center;
    width: 100%;
    margin-bottom: 0.3em;
    padding: 0.6em;
  }

  b {
    display: grid;
    flex: none;
    place-items: center;
    width: 4em;
    height: 4em;
    border: 0.45em solid transparent;
    border-radius: 50%;
    background:
      linear-gradient(var(--surface) 0 0) padding-box,
      conic-gradient(var(--good) calc(var(--share) * 1turn), var(--line) 0) border-box;
    font: 700 1.15em var(--display);
  }

  .mark p {
    display: grid;
    font-size: 1.125em;
    text-align: left;
  }

  h2 {
    text-align: center;
  }

  ol {
    --gap: 0.6rem;

    width: min(100%, 38rem);
    margin: 0 auto;
  }

  li {
    padding: 0.75rem;
  }
</style>
