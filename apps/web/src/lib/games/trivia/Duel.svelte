<script lang="ts">
  import { duelMessages, type DuelView } from '@worldcraft/core/games/trivia';
  import { app } from '$lib/app.svelte.ts';
  import type { BoardTable } from '$lib/table/table.svelte.ts';
  import Progress from './Progress.svelte';

  interface Props {
    duel: DuelView;
    total: number;
    table: BoardTable;
    /** With no question under it, the scoreboard takes the whole board. */
    isAlone: boolean;
    asking: boolean;
  }

  /** How both players stand. */
  const { duel, total, table, isAlone, asking }: Props = $props();
  const text = $derived(duelMessages[app.language]);
</script>

<ul class={['duel', { alone: isAlone }]} aria-label={text.duel}>
  {#each duel.progress as progress, seat (seat)}
    <li class={{ panel: isAlone }} style:--seat="var(--seat-{seat})">
      <strong class="name">{table.narrator.names[seat]}</strong>
      <div class="steps">
        <Progress {...progress} {total} asking={asking && seat === duel.seat} />
      </div>
      {#key progress.run}<span class="score" aria-hidden="true">{progress.run}</span>{/key}
      <p class={isAlone ? 'muted' : 'visually-hidden'}>
        {text.standing(progress, total)} · {text.level(progress)}
      </p>
    </li>
  {/each}
</ul>

<style>
  .duel {
    --step: clamp(1.2rem, 5.4vmin, 1.75rem);
    --step-text: 0.6875rem;

    display: grid;
    grid-template-columns: fit-content(20%) minmax(0, 1fr) auto;
    gap: 0.3rem 0.5rem;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  .name {
    overflow: hidden;
    color: var(--seat);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .score {
    min-width: 2ch;
    color: var(--seat);
    font: 700 1.25rem/1 var(--display);
    text-align: right;
    animation: pop var(--slow);
  }

  .alone {
    --step: clamp(1.5rem, 7vmin, 2.25rem);
    --step-text: 0.8125rem;

    row-gap: var(--gap);
  }

  .alone li {
    grid-template: 'name score' 'standing score' 'steps steps' / minmax(0, 1fr) auto;
    column-gap: 1rem;
  }

  .alone .name {
    grid-area: name;
    font: 700 1.375rem/1.3 var(--display);
  }

  .alone .score {
    grid-area: score;
    font-size: 3rem;
  }

  .alone p {
    grid-area: standing;
  }

  .alone .steps {
    grid-area: steps;
    margin-top: 0.75rem;
  }
</style>
