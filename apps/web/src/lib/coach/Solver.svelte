<script lang="ts">
  import { content } from '@worldcraft/content';
  import { listingOf, type OptionValue, readOptions } from '@worldcraft/core';
  import {
    explainSolveProblem,
    SOLVABLE_GAMES,
    type SolverRules,
    solve,
  } from '@worldcraft/core/coach';
  import { tick, untrack } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import type { GamePage } from '$lib/games/page.ts';
  import OptionField from '$lib/table/OptionField.svelte';
  import { optionsIn } from '$lib/table/setups.ts';
  import { pressOnce } from '$lib/table/press-once.ts';
  import Clues from './Clues.svelte';
  import { solveInWorker } from './remote.ts';
  import ReplyButton from './ReplyButton.svelte';
  import StillBoard from './StillBoard.svelte';
  import { texts } from './messages.ts';

  const { game, module, ui, rules }: GamePage & { rules: SolverRules } = $props();
  const text = $derived(texts[app.language]);
  const query = new URLSearchParams(location.search);
  const schema = untrack(() => rules.options);
  const linked = readOptions(schema, optionsIn(query, schema));
  const values: Record<string, OptionValue> = $state(
    linked.ok
      ? { ...linked.value }
      : Object.fromEntries(
          Object.entries(schema.fields).map(([name, { initial }]) => [name, initial]),
        ),
  );
  const options = $derived(readOptions(schema, $state.snapshot(values)));
  let clues: readonly string[] = $state.raw(query.getAll('row'));
  let answer: Awaited<ReturnType<typeof solve>> | undefined = $state.raw();
  let unread = $state(false);
  let badLink = $state(!linked.ok);
  let busy = $state(true);
  let verdict: HTMLElement | undefined = $state();
  let asked = 0;
  let changed = false;

  const advice = $derived(options.ok && answer?.ok ? answer.value : undefined);
  const problem = $derived(answer?.ok === false ? answer.problem : undefined);
  const suspects = $derived(
    problem && 'rows' in problem.params
      ? problem.params.rows
      : problem?.code === 'not-a-clue'
        ? [problem.params.row]
        : [],
  );
  const open = $derived(
    advice ? advice.best !== null : options.ok && problem?.code === 'too-few-clues',
  );
  let move = $derived(advice?.best ?? '');
  let reply = $derived(advice?.likelyReply ?? '');

  $effect(() => {
    if (!options.ok) return;
    const puzzle = { game, options: options.value, clues, language: app.language };
    const ticket = ++asked;
    busy = true;
    void solveInWorker(puzzle).then(async (found) => {
      if (ticket !== asked) return;
      answer = found;
      busy = false;
      // The address holds the game so far, so that a reload loses nothing.
      const settings = Object.entries(puzzle.options).map(([name, value]) => [
        name,
        value === true ? 'yes' : value === false ? 'no' : String(value),
      ]);
      const address = new URLSearchParams([...settings, ...clues.map((clue) => ['row', clue])]);
      replaceState(resolve(`/solve/${game}/?${address.toString()}`), {});
      await tick();
      // What had the focus may have gone with the form, or with its row.
      if (changed && document.activeElement === document.body) verdict?.focus();
    });
  });

  $effect(() => () => void asked++);

  function change(next: readonly string[]): void {
    clues = next;
    changed = true;
    unread = false;
    badLink = false;
  }

  function add(given: string): void {
    // The move on show is still the one that has just been answered.
    if (busy) return;
    const clue = move.trim() === '' ? given.trim() : `${move.trim()}=${given.trim()}`;
    unread =
      !options.ok ||
      !rules.reads(clue, { options: options.value, language: app.language, content });
    if (!unread) change([...clues, clue]);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    add(reply);
  }
</script>

<div class="top">
  <div>
    <h1>{text.solver}: {module.listing.name[app.language]}</h1>
    <p class="muted">{text.solverAbout}</p>
    {#if badLink}<p class="bad" role="note">{text.badLink}</p>{/if}
  </div>
  <nav class="cluster" aria-label={text.solverGames}>
    {#each SOLVABLE_GAMES.filter((other) => other !== game) as other (other)}
      <a class="button quiet" href={resolve(`/solve/${other}/`)}>
        {listingOf(other).name[app.language]}
      </a>
    {/each}
  </nav>
</div>

<div class="stack columns" {@attach pressOnce}>
  <section class="panel stack" aria-busy={busy && options.ok}>
    <p
      class={['advice', { bad: !options.ok || (problem && problem.code !== 'too-few-clues') }]}
      role="status"
      tabindex="-1"
      bind:this={verdict}
    >
      {#if !options.ok}{'reason' in options.problem.params
          ? options.problem.params.reason[app.language]
          : ''}
      {:else if problem}{explainSolveProblem(problem, app.language)}
      {:else}{advice?.text[app.language].join(' ') ?? text.thinking}{/if}
    </p>
    {#if open}
      <form class="stack" onsubmit={submit}>
        <div class="fields">
          {#if advice}<label>
              {text.move}<input
                class="input"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                bind:value={move}
              />
            </label>{/if}
          <label>
            {text.reply}<input
              class="input"
              autocomplete="off"
              autocapitalize="off"
              spellcheck="false"
              aria-invalid={unread}
              bind:value={reply}
            />
          </label>
          <button class="button primary">{text.add}</button>
        </div>
        {#if advice}<div class="cluster" role="group" aria-label={text.replies}>
            {#each advice.replies as each (each.reply)}<ReplyButton
                reply={each}
                onclick={() => add(each.reply)}
              />{/each}
          </div>{/if}
        <p class="bad" role="alert">{unread ? rules.notation[app.language] : ''}</p>
      </form>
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
        onpick={(cell) => (move = cell)}
      />
    </div>
  {/if}
  <section class="panel stack">
    {#if clues.length > 0}
      <h2>{text.rows}</h2>
      <Clues {clues} {suspects} onremove={(index) => change(clues.toSpliced(index, 1))} />
      <button class="button" onclick={() => change([])}>{text.restart}</button>
    {:else}
      <h2>{text.setUp}</h2>
      {#each Object.entries(schema.fields) as [name, option] (name)}<OptionField
          {option}
          bind:value={values[name]}
        />{/each}
    {/if}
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

  form {
    --gap: 0.6rem;
  }

  .fields {
    display: flex;
    gap: 0.5rem;
    align-items: end;
  }

  label {
    flex: 1;
    font-size: 0.875rem;
    font-weight: 700;
  }

  input {
    font-size: 1rem;
  }

  form .cluster {
    gap: 0.375rem;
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
