<script lang="ts">
  import { type ArcadeSession, type Difficulty, difficultyOption } from '@worldcraft/core';
  import { coachMessages, rateGame } from '@worldcraft/core/coach';
  import { type GameRewards, rewardsOf, describeRewards } from '@worldcraft/core/progress';
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import ShareDeal from '$lib/challenges/ShareDeal.svelte';
  import { reviewInWorker } from '../coach/remote.ts';
  import { coachPageMessages } from '../coach/messages.ts';

  /** What follows from a game that has just ended: points, accuracy, and where it leads. */
  const {
    session,
    onharder,
  }: { session: ArcadeSession; onharder: (difficulty: Difficulty) => void } = $props();
  const { record, snapshot } = $derived(session);
  const text = $derived(coachMessages[app.language]);
  let rewards: GameRewards | undefined = $state.raw();
  let accuracy: number | null = $state(null);
  const harder = $derived(rewards?.suggestion?.difficulty);

  onMount(async () => {
    const finished = record;
    rewards = await app.attempt(() => rewardsOf(app.arcade, finished));
    await app.takeStock();
    if (rewards) accuracy = await rateGame(app.arcade, finished, reviewInWorker);
  });
</script>

<div class="gameSummary">
  <p aria-live="polite">{rewards ? describeRewards(rewards, app.language).join(' ') : ''}</p>
  <div class="cluster">
    {#if record.origin === 'daily'}<a class="button quiet" href={resolve('/daily/')}>
        {app.text.daily}
      </a>{/if}
    {#if snapshot.saved}
      <a class="button quiet" href={resolve(`/review/?game=${record.id}`)}>
        {text.review}
        {#if accuracy !== null}<span class="accuracy" title={text.accuracy}>
            <span class="visually-hidden">{text.accuracy}</span>
            {accuracy}
          </span>{/if}
      </a>
    {/if}
    {#if record.origin !== 'daily'}<ShareDeal {record} quiet />{/if}
    {#if harder}
      <button class="button quiet" onclick={() => onharder(harder)}>
        {coachPageMessages[app.language].tryLevel(difficultyOption.choices[harder][app.language])}
      </button>
    {/if}
  </div>
</div>

<style>
  .gameSummary {
    flex: 1 0 100%;
    margin: -0.125rem 0 -0.5rem;
    font-size: 0.9375rem;
  }

  .cluster {
    gap: 0;
    justify-content: center;
  }

  .cluster > :global(.button) {
    color: var(--accent);
  }

  .accuracy {
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
