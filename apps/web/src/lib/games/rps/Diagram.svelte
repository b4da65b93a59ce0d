<script lang="ts">
  import { beats, type Round, tellRound, type Throw } from '@worldcraft/core/games/rps';
  import { app } from '$lib/app.svelte.ts';
  import Hand from './Hand.svelte';
  import { rpsMessages } from './messages.ts';

  const RING = 76;
  const DISC = 24;

  const { choices, last }: { choices: readonly Throw[]; last: Round | undefined } = $props();
  const pairs = $derived(
    choices.flatMap((winner) =>
      choices.filter((loser) => beats(winner, loser)).map((loser) => [winner, loser] as const),
    ),
  );

  function place(thrown: Throw): { x: number; y: number } {
    const angle = (2 * Math.PI * choices.indexOf(thrown)) / choices.length;
    return { x: RING * Math.sin(angle), y: -RING * Math.cos(angle) };
  }

  function arrow([winner, loser]: readonly [Throw, Throw]): { transform: string; d: string } {
    const [from, to] = [place(winner), place(loser)];
    const tip = Math.hypot(to.x - from.x, to.y - from.y) - DISC - 4;
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return {
      transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
      d: `M${DISC + 4} 0H${tip}l-7-3.5v7l7-3.5`,
    };
  }
</script>

<figure>
  <svg
    viewBox="-102 -102 204 {choices.length > 3 ? 190 : 168}"
    role="img"
    aria-label={pairs.map((pair) => tellRound(pair, app.language)).join(' ')}
  >
    {#each pairs as pair (pair.join())}
      {const { transform, d } = $derived(arrow(pair))}
      <path
        class={{ played: pair.every((thrown) => last?.throws.includes(thrown)) }}
        {transform}
        {d}
      />
    {/each}
    {#each choices as thrown (thrown)}
      {const { x, y } = $derived(place(thrown))}
      <circle cx={x} cy={y} r={DISC} />
      <svg x={x - 17} y={y - 21} width="34" height="38" viewBox="0 0 120 136">
        <Hand {thrown} />
      </svg>
    {/each}
  </svg>
  <figcaption class="eyebrow">{rpsMessages[app.language].diagram}</figcaption>
</figure>

<style>
  figure {
    display: grid;
    gap: 0.25rem;
    justify-items: center;
  }

  figure > svg {
    height: clamp(7.5rem, 20vw, 14rem);
  }

  circle {
    fill: var(--surface);
    stroke: var(--edge);
    stroke-width: 1.5;
  }

  path {
    fill: var(--edge);
    stroke: var(--edge);
    stroke-width: 1.8;
    stroke-linejoin: round;
  }

  .played {
    fill: var(--accent);
    stroke: var(--accent);
    stroke-width: 4;
  }
</style>
