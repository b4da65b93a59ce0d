<script lang="ts">
  import { type MarksFormat, reportFileName } from '@worldcraft/content/packs';
  import {
    averageMark,
    marksMessages,
    questionResults,
    type StoredQuiz,
  } from '@worldcraft/core/quiz';
  import { onMount, untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import Callout from '$lib/packs/Callout.svelte';
  import { runAlone } from '$lib/packs/file-worker.ts';
  import { hostPath } from '../paths.ts';
  import { reportColumns } from './columns.ts';
  import { canResume, factsOf, markOf, titleOf } from './describing.ts';
  import { Desk } from './desk.svelte.ts';
  import Figures from './Figures.svelte';
  import Keeping from './Keeping.svelte';
  import { listMessages } from './list-messages.ts';
  import Marks from './Marks.svelte';
  import { reportMessages } from './messages.ts';
  import MostMissed from './MostMissed.svelte';
  import PupilDialog from './PupilDialog.svelte';
  import QuestionRow from './QuestionRow.svelte';
  import Sheet from './Sheet.svelte';

  const NO_REPORT = { players: [], questions: [], over: false };

  const { stored }: { stored: StoredQuiz } = $props();
  const desk = new Desk(untrack(() => stored));
  const { language } = $derived(app);
  const text = $derived(reportMessages[language]);
  const words = $derived(marksMessages[language]);
  const list = $derived(listMessages[language]);
  const { quiz, link } = $derived(desk);
  const { id, info, className } = $derived(quiz);
  const report = $derived(quiz.report ?? NO_REPORT);
  const { players, questions } = $derived(report);
  const title = $derived(titleOf(quiz, language));
  const facts = $derived([
    ...(className ? [list.ofClass(className)] : []),
    ...factsOf(quiz, language),
  ]);
  const file = {
    name: (format: MarksFormat) => reportFileName(quiz, format, language),
    write: (format: MarksFormat) => runAlone((jobs) => jobs.writeReport(report, format, language)),
  };
  let openedName: string | undefined = $state();
  const opened = $derived(players.find(({ name }) => name === openedName));

  onMount(() => desk.follow());
</script>

{#snippet update()}
  <button
    class="button"
    aria-disabled={link === 'asking'}
    onclick={() => link === 'asking' || desk.refresh()}
  >
    {text.update}
  </button>
{/snippet}

<Sheet {title} {facts} file={players.length > 0 ? file : undefined}>
  {#if desk.isRemoved}
    <div class="screen-only"><Callout><p role="alert">{text.removed}</p></Callout></div>
  {:else if desk.hasRoom && link === 'failed'}
    <div class="screen-only">
      <Callout>
        <div class="cluster">
          <p role="status">{text.unreached}</p>
          {@render update()}
        </div>
      </Callout>
    </div>
  {:else if canResume(quiz) && link === 'gone'}
    <Callout><p role="status">{text.gone}</p></Callout>
  {:else if canResume(quiz)}
    <Callout>
      <div class="cluster">
        <p role="status">{text.soFar}</p>
        <div class="cluster screen-only">
          {#if desk.hasRoom}{@render update()}{/if}
          <a class="button" href={resolve(hostPath(id))}>
            {info.due === null ? list.resume : list.showCode}
          </a>
        </div>
      </div>
    </Callout>
  {/if}

  {#if players.length === 0}
    <p class="panel">{!quiz.report && link === 'asking' ? text.fetching : text.nobody}</p>
  {:else}
    <Figures
      figures={[
        [words.classAverage, markOf(averageMark(report), language)],
        [info.way === 'teams' ? text.teams : text.players, players.length],
        [words.questions, questions.length],
      ]}
    />

    <Marks
      label={words.marks}
      rows={players}
      columns={reportColumns(report, info, language)}
      onopen={({ name }) => (openedName = name)}
    />

    <MostMissed {report} {title} />
    {#if questions.length > 0}
      <section class="panel stack">
        <h2>{words.questions}</h2>
        <ol>
          {#each questionResults(report) as result (result.number)}
            <QuestionRow {result} {desk} />
          {/each}
        </ol>
      </section>
    {/if}
  {/if}
  {#if !desk.isRemoved}<Keeping {desk} />{/if}
</Sheet>

{#if opened}<PupilDialog
    player={opened}
    {questions}
    onclose={() => (openedName = undefined)}
  />{/if}

<style>
  section {
    --gap: 0.6rem;
  }

  .cluster > p {
    flex: 1 1 14rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
    column-gap: 2.5rem;
  }

  @media print {
    ol {
      display: block;
      columns: 3;
      column-gap: 8mm;
    }
  }
</style>
