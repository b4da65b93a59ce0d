<script lang="ts">
  import { FLEET, type Ship } from '@worldcraft/core/games/battleship';
  import { UNIT } from './geometry.ts';

  /** Where each ship has its bridge and its guns, from the stern. */
  const DECKS: Partial<Record<Ship, { bridge: [x: number, length: number]; guns: number[] }>> = {
    battleship: { bridge: [135, 85], guns: [62, 258, 312] },
    destroyer: { bridge: [88, 80], guns: [48, 212] },
    patrol: { bridge: [44, 62], guns: [136] },
  };

  const { ship }: { ship: Ship } = $props();
  const length = $derived(FLEET[ship] * UNIT);
  const deck = $derived(DECKS[ship]);
</script>

<!-- Seen from above, lying across from the origin with its bow to the right. -->
<g>
  {#if ship === 'carrier'}
    <path class="hull" d="M14 24l28-12h388l58 22v32l-58 22H42L14 76z" />
    <path class="runway" d="M30 42h432v32H30z" />
    <path class="stripe" d="M44 58h410" />
    <rect class="bridge" x="270" y="17" width="78" height="20" rx="5" />
    <path class="plane" d="M92 28h34m-14-9v18m-18-13v8M162 28h34m-14-9v18m-18-13v8" />
  {:else if ship === 'submarine'}
    <path class="hull" d="M12 26l26 16v16L12 74zM214 16h18v68h-18z" />
    <path class="hull" d="M24 50c30-22 60-25 110-25h116c54 0 54 50 0 50H134c-50 0-80-3-110-25z" />
    <rect class="bridge" x="134" y="37" width="62" height="26" rx="13" />
    <path d="M176 50h.1M76 50h38M216 50h44" />
  {:else if deck}
    <path class="hull" d="M30 17h{length - 135}q62 2 97 33-35 31-97 33H30q-20-33 0-66z" />
    <rect class="bridge" x={deck.bridge[0]} y="31" width={deck.bridge[1]} height="38" rx="9" />
    <circle class="funnel" cx={deck.bridge[0] + 22} cy="50" r="9" />
    <path d="M{deck.bridge[0] + deck.bridge[1] - 14} 41v18" />
    {#each deck.guns as x (x)}
      <path d="M{x} 50h{x < deck.bridge[0] ? -26 : 29}" stroke-width="7" />
      <circle class="bridge" cx={x} cy="50" r="13" />
    {/each}
  {/if}
</g>

<style>
  g {
    fill: none;
    stroke: var(--soot);
    stroke-width: 4.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .hull {
    fill: var(--hull, #b4bdc7);
  }

  .bridge {
    fill: var(--chalk);
  }

  .funnel {
    fill: var(--coral);
  }

  .runway {
    fill: #4a525c;
    stroke: none;
  }

  .stripe {
    stroke: var(--gold);
    stroke-dasharray: 20 18;
  }

  .plane {
    stroke-width: 5;
  }
</style>
