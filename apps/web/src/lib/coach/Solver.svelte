<script lang="ts">
  import { content } from '@worldcraft/content';
  import { listingOf, type Localised, readOptions } from '@worldcraft/core';
  import {
    explainSolveProblem,
    SOLVABLE_GAMES,
    type SolverRules,
    type solve,
    suspectRowsOf,
  } from '@worldcraft/core/coach';
  import { tick, untrack } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import type { GamePage } from '$lib/games/page.ts';
  import OptionField from '$lib/table/OptionField.svelte';
  import { coachPageMessages } from './messages.ts';
  import { solveInWorker } from './remote.ts';
  import SolverForm from './SolverForm.svelte';
  import SolverRows from './SolverRows.svelte';
  import { SolverState } from './solver-state.svelte.ts';
  import StillBoard from './StillBoard.svelte';

  const { game, module, ui, rules }: GamePage & { rules: SolverRules } = $props();
  const text = $derived(coachPageMessages[app.language]);
  const schema = untrack(() => rules.options);
  const told = new SolverState(schema, new URLSearchParams(location.search));
  const options = $derived(readOptions(schema, $state.snapshot(told.values)));
  let answer: Awaited<ReturnType<typeof solve>> | undefined = $state.raw();
  let busy = $state(true);
  let status: HTMLElement | undefined = $state();

  const advice = $derived(options.ok && answer?.ok ? answer.value : undefined);
  const problem = $derived(answer?.ok === false ? answer.problem : undefined);
  const context = $derived({ options: told.values, language: app.language, content });

  $effect(() => {
    if (told.rows.length > 0)
      Object.assign(told.values, rules.fixOptions(told.values, app.language));
  });

  $effect(() => {
    if (!options.ok) return;
    const puzzle = { game, options: options.value, clues: told.rows, language: app.language };
    const isFirst = untrack(() => answer === undefined);
    let isCurrent = true;
    busy = true;
    void solveInWorker(puzzle).then(async (found) => {
      if (!isCurrent) return;
      answer = found;
      busy = false;
      await tick();
      // What had the focus may have gone with the form, or with its row.
      if (!isFirst && document.activeElement === document.body) status?.focus();
    });
    return () => (isCurrent = false);
  });

  $effect(() => {
    const { query } = told;
    let isCurrent = true;
    // The router takes no address while it is still mounting the page.
    void tick().then(() => {
      if (isCurrent) replaceState(resolve(`/solve/${game}/?${query}`), {});
    });
    return () => (isCurrent = false);
  });

  function addRow(move: string, reply: string): Localised | undefined {
    // The move on show is still the one that has just been answered.
    if (busy) return undefined;
    const row = rules.readRow({ move, reply, advised: advice?.best }, told.rows, context);
    if (!row.ok) return row.problem.params.reason;
    told.addRow(row.value);
    return undefined;
  }

  function editRow(index: number, reply: string): Localised | undefined {
    const row = rules.readRow({ reply }, told.rows.slice(0, index), context);
    if (!row.ok) return row.problem.params.reason;
    told.replaceRows(told.rows.with(index, row.value));
    return undefined;
  }
</script>

<div class="top">
  <div>
    <h1>{text.solver}: {module.listing.name[app.language]}</h1>
    <p class="muted">{text.solverAbout}</p>
    {#if told.badLink}<p class="bad" role="note">{text.badLink}</p>{/if}
  </div>
  <nav class="cluster" aria-label={text.solverGames}>
    {#each SOLVABLE_GAMES.filter((other) => other !== game) as other (other)}
      <a class="button quiet" href={resolve(`/solve/${other}/`)}>
        {listingOf(other).name[app.language]}
      </a>
    {/each}
  </nav>
</div>

<div class="stack columns">
  <section class="panel stack" aria-busy={busy && options.ok}>
    <p
      class={['advice', { bad: !options.ok || (problem && problem.code !== 'too-few-clues') }]}
      role="status"
      tabindex="-1"
      bind:this={status}
    >
      {#if !options.ok}{'reason' in options.problem.params
          ? options.problem.params.reason[app.language]
          : ''}
      {:else if problem}{explainSolveProblem(problem, app.language)}
      {:else}{advice?.text[app.language].join(' ') ?? text.thinking}{/if}
    </p>
    {#if options.ok && answer && advice?.best !== null}
      <SolverForm {told} {advice} hasMove={problem?.code !== 'too-few-clues'} onadd={addRow} />
    {/if}
  </section>
  {#if advice}
    <div class="board">
      <StillBoard
        {module}
        {ui}
        view={advice.view}
        ratings={advice.ratings}
        names={[module.listing.name[app.language]]}
        language={app.language}
        onpick={(cell) => (told.move = cell)}
      />
    </div>
  {/if}
  <section class="panel stack">
    {#if told.rows.length > 0}
      <h2>{text.rows}</h2>
      <SolverRows
        rows={told.rows}
        suspects={problem && !busy ? suspectRowsOf(problem) : []}
        onedit={editRow}
        onremove={(index) => told.replaceRows(told.rows.toSpliced(index, 1))}
      />
    {/if}
    {#if told.rows.length + told.undoRows.length > 0}
      <div class="cluster">
        {#if told.rows.length > 0}<button class="button" onclick={() => told.replaceRows([])}>
            {text.restart}
          </button>{/if}
        {#if told.undoRows.length > 0}<button class="button" onclick={() => told.undo()}>
            {text.undo}
          </button>{/if}
      </div>
    {/if}
    <h2>{text.setUp}</h2>
    {#each Object.entries(schema.fields) as [name, option] (name)}
      <OptionField {option} bind:value={told.values[name]} />
    {/each}
  </section>
</div>

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0 2rem;
    align-items: end;
    justify-content: space-between;
    margin: 0.25rem 0 0.75rem;
  }

  h1 {
    font-size: clamp(1.375rem, 4vw, 2rem);
  }

  h2 {
    font-size: 1.125rem;
  }

  .advice {
    font-size: 1.0625rem;
    font-weight: 700;
  }

  .bad {
    color: var(--bad);
  }

  @media (width >= 60rem) {
    .columns {
      grid-template-columns: minmax(0, 26rem) minmax(0, 1fr);
      grid-template-rows: auto 1fr;
      align-items: start;
    }

    section {
      grid-column: 1;
    }

    .board {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
