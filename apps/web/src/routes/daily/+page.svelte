<script lang="ts">
  import { clockOf, listingOf } from '@worldcraft/core';
  import { challengeMessages, onNewDay, puzzleState } from '@worldcraft/core/challenges';
  import { coachMessages } from '@worldcraft/core/coach';
  import { onMount } from 'svelte';
  import { invalidateAll } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import Copyable from '$lib/challenges/Copyable.svelte';
  import { sharingMessages } from '$lib/challenges/messages.ts';
  import { artOf } from '$lib/games/index.ts';
  import { onStoreChange } from '$lib/storage/changes.ts';
  import Title from '$lib/ui/Title.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { date, number, streak, bestStreak, puzzles } = $derived(data.status);
  const text = $derived(challengeMessages[app.language]);
  const result = $derived(data.result[app.language]);
  const day = $derived(
    new Date(`${date}T12:00`).toLocaleDateString(app.language === 'es' ? 'es' : 'en-GB', {
      dateStyle: 'full',
    }),
  );

  onMount(() =>
    onNewDay(clockOf<ReturnType<typeof setTimeout>>(globalThis), () => void invalidateAll()),
  );
  onMount(() =>
    onStoreChange((changes) => {
      if (changes.some(({ key }) => key.includes('-daily-'))) void invalidateAll();
    }),
  );
</script>

<!-- The timers of a hidden tab may not have run. -->
<svelte:document onvisibilitychange={invalidateAll} />

{#snippet share(title: string, value: string)}
  <section class="panel stack">
    <h2>{title}</h2>
    {#key value}<Copyable {value} />{/key}
  </section>
{/snippet}

<Title text={text.daily} />
<div class="stack">
  <div class="top">
    <div>
      <p class="eyebrow">{day}</p>
      <h1>{text.daily} #{number}</h1>
      <p class="muted">
        {puzzles.every(({ record }) => record?.outcome) ? text.allPlayed : text.about}
      </p>
    </div>
    <p class="streak">
      <strong>{text.streak(streak)}</strong>
      {#if bestStreak > streak}<span class="muted">
          {sharingMessages[app.language].best(bestStreak)}
        </span>{/if}
    </p>
  </div>

  <ul>
    {#each puzzles as { game, record }, index (game)}
      {const name = $derived(listingOf(game).name[app.language])}
      <li class={['panel', { won: record?.outcome?.[0] === 'win' }]}>
        <img src={artOf(game)} alt="" />
        <div>
          <h2>{name}</h2>
          <p class="muted">
            {text.states[puzzleState({ record })]}
            <strong>{data.scores[index] ?? ''}</strong>
          </p>
        </div>
        {#if record?.outcome}
          <a class="button" href={resolve(`/review/?game=${record.id}`)}>
            {coachMessages[app.language].review}<span class="visually-hidden">: {name}</span>
          </a>
        {:else}
          <a class="button primary" href={resolve(`/play/${game}/?daily`)}>
            {record ? app.text.resume : app.text.play}<span class="visually-hidden">: {name}</span>
          </a>
        {/if}
      </li>
    {/each}
  </ul>

  {#if result.length > 0}{@render share(
      sharingMessages[app.language].result,
      result.join('\n'),
    )}{/if}
  {#each data.late as late (late.number)}
    {@render share(text.late(late.number), late.result[app.language].join('\n'))}
  {/each}
</div>

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 2rem;
    align-items: center;
    justify-content: space-between;
    margin-top: 0.5rem;
  }

  .top > * {
    min-width: 0;
  }

  .streak {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.75rem;
    padding: 0.4rem 1rem;
    border: 2px solid var(--accent);
    border-radius: 2rem;
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
    align-items: center;
    padding: 0.75rem;
  }

  .won {
    border-color: var(--good);
    background: var(--good-soft);
  }

  li div {
    flex: 1 1 6.5rem;
    min-width: 0;
  }

  li h2 {
    font-size: 1.125rem;
  }

  img {
    width: clamp(2.5rem, 16vw, 4.5rem);
    aspect-ratio: 4 / 3;
    border-radius: 0.5rem;
    object-fit: cover;
  }

  section {
    width: min(100%, 34rem);
    margin-inline: auto;
  }

  @media (width >= 52rem) {
    ul {
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: 1rem;
    }

    img {
      width: 100%;
      aspect-ratio: 2;
      border-radius: var(--radius);
    }
  }
</style>
