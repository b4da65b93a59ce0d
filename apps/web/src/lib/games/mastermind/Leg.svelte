<script lang="ts">
  import {
    colorName,
    type LegView,
    type MastermindView,
    type Row,
  } from '@worldcraft/core/games/mastermind';
  import type { Snippet } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import Peg from './Peg.svelte';
  import { mastermindMessages } from './messages.ts';

  interface Props {
    view: MastermindView;
    leg: LegView;
    over: boolean;
    /** By seat. */
    names: readonly string[];
    /** The rows to draw, played or not. */
    rows: number;
    /** The holes being filled, which stand in for the code or for the next row. */
    holes?: Snippet;
  }

  const { view, leg, over, names, rows, holes }: Props = $props();
  const text = $derived(mastermindMessages[app.language]);
  const setting = $derived(view.setting && leg === view.legs[view.leg] && !over);

  function spell(code: string): string {
    return Array.from(code, (digit) => `${digit} ${colorName(digit, app.language)}`).join(', ');
  }

  function describe({ guess, blacks, whites }: Row): string {
    return guess === null ? text.late : `${spell(guess)}: ${text.marks(blacks, whites)}`;
  }
</script>

{#snippet pegs(code: string | null | undefined)}
  <div class="pegs">
    {#each { length: view.pegs }, hole (hole)}<Peg digit={code?.charAt(hole)} />{/each}
  </div>
{/snippet}

<div class="leg" style:--pegs={view.pegs} style:--marks={Math.ceil(view.pegs / 2)}>
  <h2>
    <span>{names[setting ? 1 - leg.decoder : leg.decoder]}</span>
    {#if setting}<small>{text.setting}</small>{:else if leg.score !== null}<small>
        {leg.score > view.rows ? text.unbroken : text.rows(leg.score)}
      </small>{/if}
  </h2>
  <div class="row code">
    {#if setting && holes}
      <div class="pegs drafting">{@render holes?.()}</div>
    {:else}
      <div
        class="secret"
        role="img"
        aria-label={leg.code === null ? text.hidden : `${text.code}: ${spell(leg.code)}`}
      >
        {@render pegs(leg.code)}
        <div class={['shield pegs', { lifted: leg.code !== null }]}>
          {#each { length: view.pegs }, hole (hole)}<span>?</span>{/each}
        </div>
      </div>
    {/if}
  </div>
  <div class="rows" style:--rows={rows}>
    {#each { length: rows }, index (index)}
      {const row = $derived(leg.rows[index])}
      {const drafting = $derived(holes && !setting && index === leg.rows.length)}
      <div
        class={[
          'row',
          { played: row, next: !setting && leg.score === null && index === leg.rows.length },
        ]}
        role={row && 'img'}
        aria-label={row && `${index + 1}. ${describe(row)}`}
        aria-hidden={row || drafting ? undefined : true}
      >
        <span class="number" aria-hidden="true">{index + 1}</span>
        {#if drafting}
          <div class="pegs drafting">{@render holes?.()}</div>
        {:else if row?.guess === null}
          <div class="pegs late">{text.late}</div>
        {:else}
          {@render pegs(row?.guess)}
        {/if}
        <div class="marks">
          {#each { length: view.pegs }, mark (mark)}
            {const kind = $derived(
              row &&
                (mark < row.blacks
                  ? 'black'
                  : mark < row.blacks + row.whites
                    ? 'white'
                    : undefined),
            )}
            <span class={[kind, kind && 'pops']} style:--delay="{mark * 70}ms"></span>
          {/each}
        </div>
      </div>
    {/each}
  </div>
</div>

<style>
  .leg {
    --focus: var(--soot);
    --peg: min(2.25rem, 66cqi / var(--pegs), 4.2svh + 0.75rem);

    container-type: inline-size;
    display: grid;
    grid-template: 1fr auto auto / minmax(0, 1fr);
    padding: 0 0.3rem 0.3rem;
    border: 3px solid var(--wood);
    border-radius: var(--radius-large);
    background: var(--maple);
    box-shadow:
      0 3px 0 var(--wood-dark),
      0 12px 22px -8px var(--shade);
    color: var(--soot);
  }

  h2 {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    place-content: start space-between;
    align-items: baseline;
    padding: 0.3rem 0.4rem 0.2rem;
    font-size: 1rem;
    overflow-wrap: anywhere;
  }

  small {
    font: 700 0.875rem var(--text);
  }

  .rows {
    display: flex;
    flex-direction: column-reverse;
    min-height: min(var(--rows) * 2.5rem, var(--rows-height));
  }

  /* On a short screen the empty rows give up their height first. */
  .rows .row {
    --peg: min(2.25rem, 66cqi / var(--pegs), 100cqb - 3px);

    container-type: size;
    flex: 1 0 0.8rem;
    max-height: 2.5rem;
  }

  .rows .played {
    flex: 2 0 1.15rem;
  }

  .rows .next {
    flex: 2 0 1.8rem;
  }

  .row {
    display: grid;
    grid-template-columns: 9cqi 1fr 19cqi;
    align-items: center;
    border-top: 1px solid #8a5a3340;
  }

  .code {
    padding-bottom: 0.25rem;
    border: 0;
  }

  .code > div {
    grid-column: 2;
  }

  .pegs {
    display: flex;
    align-items: center;
    justify-content: space-around;
    min-height: calc(var(--peg) + 3px);
  }

  .drafting {
    display: grid;
    justify-content: stretch;
    border-radius: var(--radius);
    background: var(--chalk);
  }

  .late {
    font-size: 0.8125rem;
  }

  .secret {
    position: relative;
    overflow: hidden;
    border-radius: var(--radius);
    background: #8a5a3347;
  }

  .shield {
    position: absolute;
    inset: 0;
    background: var(--wood-dark);
    color: var(--gold);
    font: 700 calc(var(--peg) * 0.65) / 1 var(--display);
    transition:
      translate 600ms ease-in-out,
      visibility 600ms;
  }

  .lifted {
    visibility: hidden;
    translate: 0 -100%;
  }

  .number {
    white-space: nowrap;
    font: 600 clamp(0.625rem, 4cqi, 0.8125rem) / 1 var(--mono);
    text-align: center;
  }

  .marks {
    display: grid;
    grid-template-columns: repeat(var(--marks), auto);
    gap: 2px;
    justify-content: center;
  }

  .marks span {
    width: calc(var(--peg) * 0.38);
    aspect-ratio: 1;
    border-radius: 50%;
    background: radial-gradient(#54351d80 28%, transparent 34%);
  }

  .marks .black {
    background: var(--soot);
  }

  .marks .white {
    border: 1.5px solid var(--soot);
    background: #fff;
  }
</style>
