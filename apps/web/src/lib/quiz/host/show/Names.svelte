<script lang="ts">
  import type { QuizSnapshot } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import { optionColour } from '../../parts/options.ts';
  import { hostMessages } from '../messages.ts';

  /** More could not be read. The latest are shown, as it is they who look for their name. */
  const MOST_NAMES = 60;
  const COLOURS = 8;

  const { players }: { players: QuizSnapshot['roster'] } = $props();
  const more = $derived(players.length - MOST_NAMES);
</script>

<ul>
  {#each players.slice(-MOST_NAMES) as { seat, name, present } (seat)}
    <li class={['pops', { away: !present }]} style:--colour={optionColour(seat % COLOURS)}>
      <bdi>{name}</bdi>
    </li>
  {/each}
  {#if more > 0}<li class="more">{hostMessages[app.language].more(more)}</li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    justify-content: center;
  }

  li {
    padding: 0.2em 0.65em;
    overflow: hidden;
    border-radius: 0.8em;
    background: var(--colour);
    box-shadow: 0 0.12em 0 color-mix(in srgb, var(--colour) 60%, #000);
    color: var(--soot);
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .away,
  .more {
    background: none;
    box-shadow: none;
    color: var(--muted);
  }

  .away {
    outline: 0.07em dashed;
    outline-offset: -0.07em;
  }
</style>
