<script lang="ts">
  import { type Seat, sessionMessages } from '@worldcraft/core';
  import { onlineMessages, REACTION_EMOJI, type RoomState } from '@worldcraft/core/online';
  import { untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import { appearance } from '$lib/storage/appearance.svelte.ts';
  import type { GameState } from '$lib/table/game-state.svelte.ts';
  import { tableMessages } from '$lib/table/messages.ts';
  import { roomMessages } from '../messages.ts';

  const BUBBLE_MS = 4000;

  /** Who plays, who is there, and what they say. The names keep to one line, so the board stays put. */
  const { table, now }: { table: GameState; now: RoomState } = $props();
  const text = $derived(onlineMessages[app.language]);
  const { narrator, snapshot } = $derived(table);
  const { reaction, present, link } = $derived(now);
  const labels = $derived([
    ...(now.seat === null ? [text.watching] : []),
    ...narrator.labels(snapshot),
    ...(snapshot.saved ? [] : [sessionMessages[app.language].unsaved]),
  ]);
  const lastGames = untrack(() => reaction);
  let bubble: RoomState['reaction'] = $state.raw(null);

  $effect(() => {
    if (!reaction || reaction === lastGames) return;
    const isMuted = untrack(() => appearance.muted && reaction.seat !== now.seat);
    bubble = isMuted ? null : reaction;
    const timer = setTimeout(() => (bubble = null), BUBBLE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet player(seat: Seat)}
  {const name = $derived(narrator.names[seat] ?? '')}
  {const isKnown = $derived(link === 'connected')}
  {const presence = $derived(isKnown ? text[present[seat] ? 'present' : 'absent'](name) : name)}
  <span class="player" style:color="var(--seat-{seat})" title={presence}>
    <span class={['dot', { present: isKnown && present[seat] }]}></span>
    <span class="name" aria-hidden="true">{name}</span>
    {#if isKnown && !present[seat]}
      <span class="away" aria-hidden="true">{roomMessages[app.language].away}</span>
    {/if}
    <span class="visually-hidden" aria-live={seat === now.seat ? 'off' : 'polite'}>{presence}</span>
  </span>
{/snippet}

<div class="rivals">
  <p class="names">
    {@render player(0)}
    <span class="score">
      <span class="visually-hidden">{tableMessages[app.language].series}:</span>
      {snapshot.series.wins.join('-')}
    </span>
    {@render player(1)}
  </p>
  {#if labels.length > 0}<p class="muted">{labels.join(' · ')}</p>{/if}
  <div aria-live="polite">
    {#key bubble}
      {#if bubble}
        <p class="bubble pops" style:color="var(--seat-{bubble.seat})">
          <span class="emoji" aria-hidden="true">{REACTION_EMOJI[bubble.reaction]}</span>
          <span>{narrator.names[bubble.seat]}: {text.reactions[bubble.reaction]}</span>
        </p>
      {/if}
    {/key}
  </div>
</div>

<style>
  p,
  .player {
    display: flex;
    gap: 0.45em;
    align-items: center;
    min-width: 0;
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  .player {
    position: relative;
    gap: 0.3em;
    font-weight: 700;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* The longer name gives way first. */
  .names {
    display: grid;
    grid-template-columns: minmax(0, max-content) max-content minmax(0, max-content);
  }

  .score,
  .away,
  .dot {
    flex: none;
  }

  .score {
    font-family: var(--mono);
  }

  .away {
    color: var(--muted);
    font-size: 0.8125rem;
    font-weight: 400;
  }

  .dot {
    width: 0.625rem;
    height: 0.625rem;
    border: 1.5px solid var(--edge);
    border-radius: 50%;
  }

  .present {
    border-color: var(--good);
    background: var(--good);
  }

  /* On a phone the head of the page may have scrolled away. */
  .bubble {
    position: fixed;
    z-index: 4;
    inset: 2.75rem 0 auto;
    width: fit-content;
    max-width: calc(100% - 1rem);
    margin: 0 auto;
    padding: 0.3rem 1rem 0.3rem 0.65rem;
    border: 2px solid;
    border-radius: 1.5rem 1.5rem 1.5rem 0.25rem;
    background: var(--surface);
    box-shadow: var(--raised);
    font-size: 1.0625rem;
    font-weight: 700;
    pointer-events: none;
  }

  .emoji {
    font: 1.75rem/1.3 var(--emoji);
  }
</style>
