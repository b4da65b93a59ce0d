<script lang="ts">
  import { type ArcadeSession, type Difficulty, difficultyOption } from '@worldcraft/core';
  import { coachTexts, rateGame } from '@worldcraft/core/coach';
  import { type Debrief, debriefOf, tellDebrief } from '@worldcraft/core/progress';
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import ShareDeal from '$lib/challenges/ShareDeal.svelte';
  import { reviewInWorker } from './remote.ts';
  import { texts } from './texts.ts';

  /** What follows from a game that has just ended: points, accuracy, and where it leads. */
  const {
    session,
    onharder,
  }: { session: ArcadeSession; onharder: (difficulty: Difficulty) => void } = $props();
  const { record, snapshot } = $derived(session);
  const text = $derived(coachTexts[app.language]);
  let debrief: Debrief | undefined = $state.raw();
  let accuracy: number | null = $state(null);
  const harder = $derived(debrief?.suggestion?.difficulty);

  onMount(async () => {
    const finished = record;
    debrief = await app.attempt(() => debriefOf(app.arcade, finished));
    await app.takeStock();
    if (debrief) accuracy = await rateGame(app.arcade, finished, reviewInWorker);
  });
</script>

<div class="afterword">
  <p aria-live="polite">{debrief ? tellDebrief(debrief, app.language).join(' ') : ''}</p>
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
        {texts[app.language].tryLevel(difficultyOption.choices[harder][app.language])}
      </button>
    {/if}
  </div>
</div>

<style>
  .afterword {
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
