<script lang="ts">
  import {
    computerIn,
    difficultyOption,
    listingOf,
    seatNames,
    seatOf,
    type StoredGame,
  } from '@worldcraft/core';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { dateAndTime } from '$lib/ui/dates.ts';
  import { playerMessages } from './messages.ts';

  const PAGE = 10;

  const { games }: { games: readonly StoredGame[] } = $props();
  const text = $derived(playerMessages[app.language]);
  let shown = $state(PAGE);

  function about(record: StoredGame, seat: number): string {
    const difficulty = computerIn(record.players);
    const rival = seatNames(record.players, app.language)[1 - seat];
    const level = difficulty && difficultyOption.choices[difficulty][app.language];
    return [
      rival && level ? `${rival} (${level})` : rival,
      dateAndTime(record.endedAt ?? record.startedAt, app.language),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<section class="panel stack">
  <h2>{text.history}</h2>
  {#if games.length === 0}
    <p class="muted">{text.none}</p>
  {:else}
    <ol>
      {#each games.slice(0, shown) as record (record.id)}
        {const seat = $derived(seatOf(record, app.player.id) ?? 0)}
        {const result = $derived(record.outcome?.[seat] ?? 'draw')}
        <li>
          <div>
            <a href={resolve(`/review/?game=${record.id}`)}>
              <span class="visually-hidden">{text.review}:</span>
              <strong>{listingOf(record.game).name[app.language]}</strong>
            </a>
            <p class="muted">{about(record, seat)}</p>
          </div>
          <span class={result}>{text.results[result]}</span>
        </li>
      {/each}
    </ol>
    {#if shown < games.length}<button class="button" onclick={() => (shown += 2 * PAGE)}>
        {text.showMore}
      </button>{/if}
  {/if}
</section>

<style>
  section {
    --gap: 0.5rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.75rem;
    align-items: center;
    padding-block: 0.45rem;
    line-height: 1.3;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li p,
  span {
    font-size: 0.8125rem;
  }

  span {
    padding: 0.2rem 0.65rem;
    border-radius: 1rem;
    background: var(--sunken);
    font-weight: 700;
  }

  .win {
    background: var(--good-soft);
    color: var(--good);
  }

  .loss {
    background: var(--bad-soft);
    color: var(--bad);
  }
</style>
