<script lang="ts">
  import { classTableFileName, type MarksFormat } from '@worldcraft/content/packs';
  import { classTable, marksMessages, type StoredQuiz } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import Callout from '$lib/packs/Callout.svelte';
  import { runAlone } from '$lib/packs/file-worker.ts';
  import { classColumns } from './columns.ts';
  import { markOf } from './describing.ts';
  import Figures from './Figures.svelte';
  import { listMessages } from './list-messages.ts';
  import Marks from './Marks.svelte';
  import { reportMessages } from './messages.ts';
  import QuizList from './QuizList.svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    name: string;
    quizzes: readonly StoredQuiz[];
    isStale: boolean;
  }

  /** A class's marks over the weeks. */
  const { name, quizzes, isStale }: Props = $props();
  const { language } = $derived(app);
  const text = $derived(reportMessages[language]);
  const words = $derived(marksMessages[language]);
  const list = $derived(listMessages[language]);
  const table = $derived(classTable(quizzes, name));
  const { pupils, leftOut } = $derived(table);
  const ids = $derived(new Set([...table.quizzes, ...leftOut].map(({ id }) => id)));
  const own = $derived(
    quizzes.filter(({ id, className }) => ids.has(id) || className === table.name),
  );
  const file = {
    name: (format: MarksFormat) => classTableFileName(table, format, language),
    write: (format: MarksFormat) =>
      runAlone((jobs) => jobs.writeClassTable(table, format, language)),
  };
</script>

<Sheet title={list.ofClass(table.name)} file={pupils.length > 0 ? file : undefined}>
  {#if isStale}<Callout><p role="status">{list.stale}</p></Callout>{/if}
  {#if pupils.length === 0}
    <p class="panel">{text.noMarks}</p>
  {:else}
    <Figures
      figures={[
        [words.classAverage, markOf(table.average, language)],
        [text.players, pupils.length],
        [text.quizzes, table.quizzes.length],
      ]}
    />
    <Marks
      label={words.marks}
      rows={pupils}
      columns={classColumns(table, language)}
      note={text.aboutAverages}
    />
  {/if}
  {#if leftOut.length > 0}<p class="muted">{words.leftOut(leftOut.length)}</p>{/if}
  <div class="stack screen-only"><QuizList quizzes={own} /></div>
</Sheet>
