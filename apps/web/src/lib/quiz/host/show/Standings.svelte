<script lang="ts">
  import type { Standings } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import Fitted from './Fitted.svelte';
  import { showMessages } from './messages.ts';
  import Score from './Score.svelte';

  const UP = 'M12 20V5M5 11l7-7 7 7';

  /** The top five. They start as they stood, and change places once their scores have counted up. */
  const { standings }: { standings: Standings } = $props();
  const text = $derived(showMessages[app.language]);
  const { top, more } = $derived(standings);
  const before = $derived(top.toSorted((a, b) => b.score - b.gained - (a.score - a.gained)));
</script>

<Fitted>
  <h2>{text.standings}</h2>
  {#if top.length === 0}
    <p>{text.noScores}</p>
  {:else}
    <ol>
      {#each top as row, index (row.seat)}
        {const { name, score, gained, place } = $derived(row)}
        {const climb = $derived(before.indexOf(row) - index)}
        <li class={{ first: place === 1 && score > 0 }} style:--climb={climb}>
          <span class="place pops">{place}</span>
          <bdi>{name}</bdi>
          {#if climb > 0}<span class="up pops"><Icon path={UP} size="0.9em" /></span>{/if}
          <span class="gained">{gained > 0 ? `+${gained.toLocaleString(app.language)}` : ''}</span>
          <strong><Score from={score - gained} to={score} /></strong>
        </li>
      {/each}
    </ol>
    {#if more > 0}<p class="muted">{text.sharing(more)}</p>{/if}
  {/if}
</Fitted>

<style>
  h2 {
    color: var(--gold);
    font-size: 2.8em;
    text-align: center;
  }

  p {
    font-size: 1.6em;
    text-align: center;
  }

  ol {
    --delay: 1.5s;

    display: grid;
    grid-auto-rows: 1fr;
    gap: 0.3em;
    width: min(100%, 20em);
    margin: 0 auto;
    font-size: min(2.3em, 5vw);
  }

  li {
    display: flex;
    gap: 0.5em;
    align-items: center;
    min-width: 0;
    padding: 0.3em 0.7em 0.3em 0.35em;
    border-radius: 0.5em;
    background: var(--chalk);
    box-shadow: 0 0.12em 0 #0005;
    color: var(--soot);
    font-weight: 700;
    animation: climb 0.7s ease-in-out 1s backwards;
  }

  .first {
    background: var(--gold);
  }

  .place {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.45em;
    height: 1.45em;
    border-radius: 50%;
    background: var(--night);
    color: var(--chalk);
    font-family: var(--display);
  }

  bdi {
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  .up,
  .gained {
    flex: none;
    color: #14522d;
  }

  .gained {
    margin-left: auto;
    font: 700 0.6em var(--display);
  }

  strong {
    flex: none;
    min-width: 3em;
    font-family: var(--display);
    text-align: right;
  }

  @keyframes climb {
    from {
      background: var(--chalk);
      translate: 0 calc(var(--climb) * (100% + 0.3em));
    }
  }
</style>
