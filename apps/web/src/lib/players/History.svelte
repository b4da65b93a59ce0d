<script lang="ts">
  import { listingOf } from '@worldcraft/core';
  import { historyMessages, type HistoryRow } from '@worldcraft/core/progress';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { dateAndTime } from '$lib/ui/dates.ts';
  import { playerMessages } from './messages.ts';
  import type { PagedList } from './paged-list.svelte.ts';

  const { rows }: { rows: PagedList<HistoryRow> } = $props();
  const text = $derived({ ...playerMessages[app.language], ...historyMessages[app.language] });
</script>

<section class="panel stack">
  <h2>{text.title}</h2>
  {#if rows.shown.length === 0}
    <p class="muted">{text.none}</p>
  {:else}
    <ol>
      {#each rows.shown as row (row.record.id)}
        {const { id, game, endedAt, startedAt } = $derived(row.record)}
        {const { result, rival, notes } = $derived(row.describe(app.language))}
        {const when = $derived(dateAndTime(endedAt ?? startedAt, app.language))}
        <li>
          <div>
            <a href={resolve(`/review/?game=${id}`)}>
              <span class="visually-hidden">{text.review}:</span>
              <strong>{listingOf(game).name[app.language]}</strong>
            </a>
            {#if notes.length > 0}<p>{notes.join(' · ')}</p>{/if}
            <p class="muted">{rival ? `${rival} · ${when}` : when}</p>
          </div>
          <span class={row.result}>{result}</span>
        </li>
      {/each}
    </ol>
    {#if rows.hasMore}<button class="button" onclick={() => rows.showMore()}>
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
    overflow-wrap: anywhere;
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
