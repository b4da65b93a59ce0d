<script lang="ts">
  import { type Seat, SEATS } from '@worldcraft/core';
  import type { RoomState } from '@worldcraft/core/online';
  import { app } from '$lib/app.svelte.ts';
  import type { GameState } from '$lib/table/game-state.svelte.ts';
  import { tableMessages } from '$lib/table/messages.ts';
  import { roomMessages } from '../messages.ts';

  /** Both seats' clocks. One that is not running shows the time that its next move will have. */
  const { table, now, limit }: { table: GameState; now: RoomState; limit: number } = $props();
  const { snapshot, timeLeft, narrator } = $derived(table);

  function secondsLeft(seat: Seat): number | null | undefined {
    if (!snapshot.toAct.includes(seat)) return undefined;
    return seat === now.seat ? timeLeft?.seconds : now.rivalSeconds;
  }

  function face(seconds: number): string {
    if (seconds >= 3600) return `${Math.ceil(seconds / 3600)} h`;
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  }
</script>

<div class="clocks">
  {#each SEATS as seat (seat)}
    {const left = $derived(secondsLeft(seat) ?? undefined)}
    {const isUrgent = $derived(seat === now.seat && timeLeft?.urgent)}
    <div
      role="timer"
      aria-label={roomMessages[app.language].clockOf(narrator.names[seat] ?? '')}
      style:color="var(--{left === undefined ? 'muted' : isUrgent ? 'bad' : `seat-${seat}`})"
    >
      <span class="name">{narrator.names[seat]}</span>
      <span class="track">
        <span style:scale="{Math.min((left ?? 0) / limit, 1)} 1"></span>
      </span>
      {left === undefined && now.link !== 'connected' ? '-:--' : face(left ?? limit)}
    </div>
  {/each}
</div>
<p class="visually-hidden" aria-live="polite">
  {timeLeft?.urgent ? tableMessages[app.language].hurry : ''}
</p>

<style>
  .clocks {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1rem;
  }

  [role='timer'] {
    display: flex;
    gap: 0.4em;
    align-items: center;
    font: 600 0.9375rem var(--mono);
    white-space: nowrap;
  }

  .name {
    overflow: hidden;
    font: 700 0.8125rem var(--text);
    text-overflow: ellipsis;
  }

  .track {
    display: grid;
    flex: 1 0 25%;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }

  .track span {
    background: currentcolor;
    transform-origin: left;
    transition: scale 200ms linear;
  }
</style>
