<script lang="ts">
  import { shipName, type Shot } from '@worldcraft/core/games/battleship';
  import { app } from '$lib/app.svelte.ts';
  import { SHIPS } from './geometry.ts';
  import ShipIcon from './ShipIcon.svelte';
  import { battleshipMessages } from './messages.ts';

  /** A fleet's ships, with those that these shots have sunk struck out. */
  const { shots, label }: { shots: readonly Shot[]; label: string } = $props();
</script>

<ul aria-label={label}>
  {#each SHIPS as ship (ship)}
    {const sunk = $derived(shots.some((shot) => shot.sunk === ship))}
    <li class={{ sunk }} title={shipName(ship, app.language)}>
      <ShipIcon {ship} />
      <span class="visually-hidden">
        {shipName(ship, app.language)}: {battleshipMessages[app.language][sunk ? 'sunk' : 'afloat']}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.35em;
    font-size: clamp(0.8rem, 2.6vmin, 1.3rem);
  }

  li {
    position: relative;
  }

  .sunk :global(svg) {
    opacity: 0.35;
    animation: sink 900ms ease-in;
  }

  .sunk::after {
    position: absolute;
    inset: 45% 0 auto;
    height: 0.16em;
    border-radius: 1em;
    background: var(--bad);
    content: '';
    rotate: -6deg;
  }

  @keyframes sink {
    from {
      opacity: 1;
    }

    60% {
      rotate: 14deg;
      translate: 0 0.3em;
    }
  }
</style>
