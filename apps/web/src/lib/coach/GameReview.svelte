<script lang="ts">
  import { type Seat, seatNames, type StoredGame } from '@worldcraft/core';
  import { coachMessages, replayOf, type Review, reviewStored } from '@worldcraft/core/coach';
  import { historyMessages } from '@worldcraft/core/progress';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import ShareDeal from '$lib/challenges/ShareDeal.svelte';
  import type { GamePage } from '$lib/games/page.ts';
  import { dateAndTime } from '$lib/ui/dates.ts';
  import BarChart from '$lib/ui/BarChart.svelte';
  import Chips from '$lib/ui/Chips.svelte';
  import AccuracyDial from './AccuracyDial.svelte';
  import { reviewInWorker } from './remote.ts';
  import Replay from './Replay.svelte';
  import { coachPageMessages } from './messages.ts';

  const { record, module, ui, own }: GamePage & { record: StoredGame; own: Seat } = $props();
  const text = $derived(coachPageMessages[app.language]);
  const names = $derived(seatNames(record.players, app.language));
  const isOnline = $derived(record.origin === 'online');
  const both = $derived(names.join(' / '));
  let asked = $derived(own);
  /** `null` for a record that does not replay. */
  let review: Review | null | undefined = $state.raw();
  const seat = $derived(review?.seat ?? asked);
  const frames = $derived(replayOf(module, record, seat));

  $effect(() => {
    const wanted = asked;
    review = undefined;
    void reviewStored(app.arcade, record, wanted, reviewInWorker).then((found) => {
      if (wanted === asked) review = found ?? null;
    });
  });
</script>

<div class="top">
  <div>
    <p class="eyebrow">
      {dateAndTime(record.endedAt ?? record.startedAt, app.language)} ·
      {isOnline ? historyMessages[app.language].online(both) : both}
    </p>
    <h1>{coachMessages[app.language].review}: {module.listing.name[app.language]}</h1>
  </div>
  <div class="cluster">
    <a class="button primary" href={resolve(`/play/${record.game}/?again=${record.id}`)}>
      {isOnline ? text.newGame : text.again}
    </a>
    <ShareDeal {record} />
  </div>
</div>

{#if !frames || review === null}
  <p role="alert">{coachMessages[app.language].broken}</p>
{:else}
  <div class="stack columns">
    <section class="panel stack" aria-busy={!review}>
      <h2>{text.summary}</h2>
      {#if record.players[1]?.kind === 'person'}
        <Chips
          label={text.seat}
          choices={([0, 1] as const).map((value) => ({ value, label: names[value] ?? '' }))}
          isOn={(each) => each === asked}
          onpick={(each) => (asked = each)}
        />
      {/if}
      {#if review}
        {#if seat !== asked}<p>{coachMessages[app.language].judging(names[seat] ?? '')}</p>{/if}
        <div class="verdict">
          {#if review.accuracy !== null}<AccuracyDial accuracy={review.accuracy} />{/if}
          <ul class="stack">
            {#each review.summary[app.language] as sentence, index (index)}<li>
                {sentence}
              </li>{/each}
          </ul>
        </div>
        {#if review.chart}<BarChart chart={review.chart} />{/if}
      {:else}
        <p class="muted" role="status">{text.working}</p>
      {/if}
    </section>
    {#key seat}<Replay {module} {ui} {record} {frames} verdicts={review?.verdicts ?? []} />{/key}
  </div>
{/if}

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 2rem;
    align-items: end;
    justify-content: space-between;
    margin: 0.25rem 0 1rem;
  }

  h1 {
    font-size: clamp(1.375rem, 4vw, 2rem);
  }

  .verdict {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 1rem;
    align-items: center;
    justify-content: center;
  }

  ul {
    --gap: 0.5rem;

    flex: 1 1 10rem;
    overflow-wrap: anywhere;
  }

  @media (width >= 64rem) {
    .columns {
      grid-template-columns: minmax(0, 23rem) minmax(0, 1fr);
      align-items: start;
    }
  }
</style>
