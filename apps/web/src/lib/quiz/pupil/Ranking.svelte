<script lang="ts">
  import type { Standings } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import { pupilMessages } from './messages.ts';

  interface Props {
    standings: Standings;
    /** That of whoever plays here. */
    seat: number | null;
    isFinal?: boolean;
  }

  /** Those at the top. At the end the first three stand on a podium, unless more share it. */
  const { standings, seat, isFinal }: Props = $props();
  const { top, more } = $derived(standings);
  const text = $derived(pupilMessages[app.language]);
  const podium = $derived(isFinal && (top[3]?.place ?? 4) > 3);
</script>

<ol class={{ podium }} aria-label={text.standings}>
  {#each top as row, index (row.seat)}
    <li class={{ own: row.seat === seat }} data-place={row.place} style:--index={index}>
      <span class="place">{row.place}</span>
      <span class="name"><bdi>{row.name}</bdi>{row.seat === seat ? ` (${text.you})` : ''}</span>
      <span class="score">{row.score.toLocaleString(app.language)}</span>
    </li>
  {/each}
</ol>
{#if more > 0}<p class="muted">{text.more(more)}</p>{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
    align-items: end;
    width: 100%;
  }

  li {
    --medal: var(--grey);

    display: flex;
    grid-column: 1 / -1;
    gap: 0.6rem;
    align-items: center;
    padding: 0.4rem 0.75rem 0.4rem 0.4rem;
    border: 1.5px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-weight: 700;
    line-height: 1.15;
    animation: arrive var(--slow) calc(min(var(--index), 5) * 90ms) backwards;
  }

  [data-place='1'] {
    --medal: var(--gold);
  }

  [data-place='3'] {
    --medal: var(--brown);
  }

  .own {
    border-color: var(--accent);
    box-shadow: 0 0 0 1.5px var(--accent);
  }

  .place {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 2em;
    height: 2em;
    border-radius: 1em;
    background: var(--sunken);
    font-family: var(--mono);
  }

  :is([data-place='1'], [data-place='2'], [data-place='3']) .place {
    background: var(--medal);
    color: var(--soot);
  }

  .name {
    flex: 1;
    text-align: left;
    overflow-wrap: anywhere;
  }

  .score {
    font-family: var(--mono);
  }

  .podium li:nth-child(-n + 3) {
    flex-direction: column;
    grid-area: 1 / 2;
    gap: 0.15rem;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    font-size: 0.9em;

    .name {
      text-align: center;
    }

    .place {
      order: 1;
      width: 100%;
      height: var(--step, 1.5em);
      border-radius: var(--radius) var(--radius) 0.2rem 0.2rem;
      font: 700 1.75em var(--display);
    }
  }

  .podium li:nth-child(2) {
    grid-column: 1;
  }

  .podium li:nth-child(3) {
    grid-column: 3;
  }

  .podium [data-place='1'] {
    --step: 3em;
  }

  .podium [data-place='2'] {
    --step: 2.2em;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }
</style>
