<script lang="ts">
  import { rivalOf, SEATS } from '@worldcraft/core';
  import { type RpsTypes, tellRound, type Throw, throwName } from '@worldcraft/core/games/rps';
  import { app } from '$lib/app.svelte.ts';
  import Cells from '$lib/table/Cells.svelte';
  import { isForBoard } from '$lib/table/keys.ts';
  import type { BoardProps } from '$lib/table/table.svelte.ts';
  import Diagram from './Diagram.svelte';
  import Hand from './Hand.svelte';
  import { rpsMessages } from './messages.ts';

  const MOST_MARKERS = 7;

  const { view, draft, table }: BoardProps<RpsTypes> = $props();
  const text = $derived(rpsMessages[app.language]);
  const { localSeats = [], info } = $derived(table.session);
  const hasThrown = $derived(localSeats.some((seat) => view.ready[seat]));
  const counting = $derived(!table.open && !table.snapshot.outcome && hasThrown);
  const name = $derived(table.session.module.listing.name[app.language]);
  /** The round on show. Once someone at this screen has chosen again, both fists are closed. */
  const last = $derived(hasThrown ? undefined : view.rounds.at(-1));
  const isOnline = $derived(info.origin === 'online' && !table.snapshot.outcome);

  function asThrow(cell: string): Throw {
    return view.choices.find((thrown) => thrown === cell) ?? 'rock';
  }

  function press(event: KeyboardEvent): void {
    const thrown = isForBoard(event) && view.choices[Number(event.key) - 1];
    // Entered, not picked: picking would move the focus ring to a throw that may be secret.
    if (thrown) void table.enter(thrown);
  }
</script>

<svelte:window onkeydown={press} />

<div class={['rps', { over: table.snapshot.phase === 'over' }]}>
  <div class="stack">
    <div class="mat">
      {#each SEATS as seat (seat)}
        {const thrown = $derived(last?.throws[seat])}
        <div class={['corner', { second: seat === 1 }]}>
          <strong>{table.narrator.names[seat]}</strong>
          <div class="markers" role="img" aria-label={text.score(view.score[seat], view.wins)}>
            {#if view.wins > MOST_MARKERS}
              {view.score[seat]}/{view.wins}
            {:else}
              {#each { length: view.wins }, round (round)}<span
                  class={{ won: round < view.score[seat] }}
                ></span>{/each}
            {/if}
          </div>
          {#if isOnline && view.ready[seat]}<span class="ready pops">{text.ready}</span>{/if}
          {#key last && view.rounds.length}
            <svg
              class={{ counting, shown: thrown, beaten: last && last.winner === rivalOf(seat) }}
              viewBox="0 0 120 140"
              aria-hidden="true"
            >
              <Hand thrown={thrown ?? 'rock'} />
            </svg>
          {/key}
          {#if thrown}<span class="visually-hidden">{throwName(thrown, app.language)}</span>{/if}
        </div>
      {/each}
      <p>
        {last
          ? tellRound(last.throws, app.language)
          : counting
            ? `${name}...`
            : text.goal(view.wins)}
      </p>
    </div>

    {#if table.session.localSeats?.length !== 0}<div
        class={['throws', { idle: table.snapshot.phase === 'waiting' }]}
        style:--across={view.choices.length}
      >
        <Cells
          {table}
          label={text.throws}
          cells={view.choices}
          columns={1}
          cursor={draft.cursor}
          describe={(cell) => throwName(asThrow(cell), app.language)}
        >
          {#snippet children(cell)}
            <span class="button throw" style:--cuff="var(--{view.seat === 0 ? 'aqua' : 'rose'})">
              <svg viewBox="0 0 120 136" aria-hidden="true"><Hand thrown={asThrow(cell)} /></svg>
              {throwName(asThrow(cell), app.language)}
            </span>
          {/snippet}
        </Cells>
      </div>{/if}
  </div>
  <Diagram choices={view.choices} {last} />
</div>

<style>
  .rps {
    display: grid;
    grid-template-columns: minmax(0, 36rem);
    gap: 0.75rem 2.5rem;
    align-items: center;
    justify-content: center;
  }

  .stack {
    --gap: 0.85rem;
  }

  .mat {
    --mat: #7a2b33;

    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    padding-top: 0.6rem;
    overflow: hidden;
  }

  .corner {
    --cuff: var(--aqua);

    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    justify-items: center;
    color: var(--cuff);
  }

  .second {
    --cuff: var(--rose);
  }

  strong {
    max-width: 90%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .ready {
    position: absolute;
    bottom: 0.5rem;
    z-index: 1;
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--cuff);
    color: var(--soot);
    font-size: 0.875rem;
    font-weight: 700;
  }

  .markers {
    display: flex;
    gap: 0.3rem;
    font: 600 1rem/1 var(--mono);
  }

  .markers span {
    width: 0.9rem;
    height: 0.9rem;
    border: 2px solid;
    border-radius: 50%;
  }

  .markers .won {
    background: currentcolor;
    animation: pop var(--slow);
  }

  .corner svg {
    height: clamp(4.5rem, min(30vw, var(--board-height) - 13.25rem), 14rem);
    overflow: visible;
    transform-origin: bottom;
  }

  .second svg {
    transform: scaleX(-1);
  }

  .counting {
    animation: count 230ms ease-in-out 3;
  }

  .shown {
    animation: show var(--slow) cubic-bezier(0.3, 1.6, 0.6, 1);
  }

  .beaten {
    scale: 0.82;
    filter: saturate(0.35) brightness(0.85);
  }

  p {
    position: relative;
    display: grid;
    grid-column: 1 / -1;
    place-items: center;
    min-height: 2.9rem;
    padding: 0.25rem 0.5rem;
    background: var(--soot);
    color: var(--gold);
    font: 700 clamp(1.0625rem, 3.4vmin, 1.5rem) / 1.15 var(--display);
    text-align: center;
  }

  .throws {
    --cell-gap: clamp(0.25rem, 1.4vw, 0.75rem);
  }

  .idle {
    opacity: 0.5;
  }

  .throw {
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.35rem 0;
    font-size: clamp(0.75rem, 3.4vw, 1rem);
    text-transform: capitalize;
  }

  /* A pointer that rests on a throw must not light it for the other person. */
  .throws span.button.throw:hover {
    filter: none;
  }

  .throw svg {
    height: clamp(2.75rem, 11vmin, 4.25rem);
  }

  /* Under the board, the diagram would push the last round out of view of the ending. */
  @media (width < 56rem) {
    .over > :global(figure) {
      display: none;
    }
  }

  @media (width >= 56rem) {
    .rps {
      grid-template-columns: minmax(0, 36rem) max-content;
    }
  }

  @keyframes count {
    50% {
      translate: 0 1.1rem;
    }
  }

  @keyframes show {
    from {
      translate: 0 1.5rem;
    }
  }
</style>
