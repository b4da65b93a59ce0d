<script lang="ts">
  import type { Standings } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { hostIcons } from '../controls/icons.ts';
  import { hostMessages } from '../messages.ts';
  import { showMessages } from './messages.ts';

  const PLACES = [1, 2, 3];

  /** The steps rise from third to first. Those who tie share one, and the next is then left out. */
  const { standings }: { standings: Standings } = $props();
  const text = $derived(showMessages[app.language]);
  const { top, more } = $derived(standings);
  const steps = $derived(
    PLACES.map((place) => ({
      place,
      rows: top.filter((row) => row.place === place && row.score > 0),
    })).filter(({ rows }) => rows.length > 0),
  );
  const others = $derived(top.slice(steps.flatMap(({ rows }) => rows).length));
  const andMore = $derived(more > 0 ? hostMessages[app.language].more(more) : '');
</script>

<h2 class="visually-hidden">{text.podium}</h2>
<ol class="podium" aria-label={text.podium}>
  {#each steps as { place, rows }, index (place)}
    <li data-place={place} style:--count={rows.length} style:--width={Math.sqrt(rows.length)}>
      <div class="step">
        <span class="visually-hidden">{text.place(place)}</span>
        <strong aria-hidden="true">{place}</strong>
        {rows[0]?.score.toLocaleString(app.language)}
        {text.points}
      </div>
      <div class="names pops">
        {#if place === 1}<span class="crown">
            <Icon path={hostIcons.crown} size="1.6em" />
          </span>{/if}
        {#each rows as { seat, name } (seat)}<bdi class={{ tied: rows.length > 1 }}>
            {name}
          </bdi>{/each}
        {#if others.length === 0 && index === steps.length - 1 && andMore}<span>
            {andMore}
          </span>{/if}
      </div>
    </li>
  {/each}
</ol>
{#if others.length > 0}
  <ul class="others">
    {#each others as { seat, place, name, score } (seat)}
      <li>
        <strong>{place}</strong> <bdi>{name}</bdi>
        <span class="muted">{score.toLocaleString(app.language)}</span>
      </li>
    {/each}
    {#if andMore}<li>{andMore}</li>{/if}
  </ul>
{/if}

<style>
  .podium {
    display: flex;
    flex: 1 0 auto;
    gap: 0.5em;
    align-items: end;
    justify-content: center;
    background: radial-gradient(closest-side, #ffc24b30, transparent);
  }

  .podium > li {
    display: flex;
    flex: var(--width) 1 0;
    flex-direction: column-reverse;
    gap: 0.6em;
    min-width: 0;
    max-width: calc(15em * var(--width) / var(--fit, 1));
  }

  [data-place='1'] {
    --colour: var(--gold);
    --height: 15em;
    --size: 2.9em;
    --rises: 1.8s;
  }

  [data-place='2'] {
    --colour: var(--grey);
    --height: 11em;
    --size: 2.2em;
    --rises: 0.9s;

    order: -1;
  }

  [data-place='3'] {
    --colour: var(--brown);
    --height: 8em;
    --size: 2.2em;
    --rises: 0s;
  }

  .step {
    display: grid;
    align-content: center;
    min-height: calc(var(--height) / 1.3);
    border-radius: 0.7em 0.7em 0.15em 0.15em;
    background: linear-gradient(#fff5, transparent 35%, #0001) var(--colour);
    color: var(--soot);
    font: 700 1.3em/1.2 var(--display);
    text-align: center;
    animation: rise 0.6s ease-out var(--rises) backwards;
  }

  .step strong {
    font: 700 3em/1 var(--display);
  }

  .names {
    --delay: calc(var(--rises) + 0.5s);

    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    font: 700 min(var(--size), 6vw) / 1.15 var(--display);
    text-align: center;
  }

  bdi {
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  .tied {
    padding: 0.1em 0.45em;
    border-radius: 0.6em;
    background: var(--surface);
    font-size: 0.8em;
  }

  .crown {
    display: grid;
    flex: 0 0 100%;
    justify-content: center;
    color: var(--gold);
  }

  .crown :global(path) {
    fill: currentcolor;
  }

  .others {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    justify-content: center;
    font: 700 1.3em var(--display);
  }

  .others li {
    display: flex;
    gap: 0.5em;
    padding: 0.25em 0.8em;
    border-radius: 1em;
    background: var(--shadow);
  }

  .others strong {
    color: var(--gold);
  }

  @keyframes rise {
    from {
      clip-path: inset(100% 0 0);
    }

    to {
      clip-path: inset(0);
    }
  }
</style>
