<script lang="ts">
  import { averageMark, type StoredQuiz } from '@worldcraft/core/quiz';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import Callout from '$lib/packs/Callout.svelte';
  import { classPath, hostPath, reportPath } from '../paths.ts';
  import { factsOf, isUnderWay, markOf, titleOf } from './describing.ts';
  import { listMessages } from './list-messages.ts';
  import WayBadge from './WayBadge.svelte';

  const AT_A_TIME = 8;

  interface Props {
    quizzes: readonly StoredQuiz[];
    classes?: readonly string[];
    isStale?: boolean;
  }

  const { quizzes, classes = [], isStale = false }: Props = $props();
  const text = $derived(listMessages[app.language]);
  const running = $derived(quizzes.filter(isUnderWay));
  const past = $derived(quizzes.filter((quiz) => !running.includes(quiz)));
  let shown = $state(AT_A_TIME);

  function summaryOf(quiz: StoredQuiz): string {
    const { info, className, report } = quiz;
    const average = report && averageMark(report);
    return [
      className && text.ofClass(className),
      ...factsOf(quiz, app.language),
      report && (info.way === 'teams' ? text.teams : text.players)(report.players.length),
      average !== null && text.average(markOf(average, app.language)),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#snippet rows(listed: readonly StoredQuiz[], isRunning: boolean)}
  <ul>
    {#each listed as quiz (quiz.id)}
      {const title = $derived(titleOf(quiz, app.language))}
      {const resume = $derived(quiz.info.due === null ? text.resume : text.showCode)}
      <li>
        <WayBadge way={quiz.info.way} />
        <div class="about">
          <h3>{title}</h3>
          <p class="muted">{summaryOf(quiz)}</p>
        </div>
        <div class="cluster">
          {#if isRunning}
            <a
              class="button primary"
              href={resolve(hostPath(quiz.id))}
              aria-label="{resume}: {title}"
            >
              {resume}
            </a>
          {/if}
          <a class="button" href={resolve(reportPath(quiz.id))} aria-label="{text.report}: {title}">
            {text.report}
          </a>
        </div>
      </li>
    {/each}
  </ul>
{/snippet}

{#if isStale}<Callout><p role="status">{text.stale}</p></Callout>{/if}
{#if running.length > 0}
  <section class="panel stack">
    <h2>{text.running}</h2>
    {@render rows(running, true)}
  </section>
{/if}
{#if classes.length > 0}
  <section class="panel stack">
    <h2>{text.classes}</h2>
    <ul class="cluster">
      {#each classes as name (name)}
        <li class="class"><a class="button" href={resolve(classPath(name))}>{name}</a></li>
      {/each}
    </ul>
  </section>
{/if}
{#if past.length > 0}
  <section class="panel stack">
    <h2>{text.reports}</h2>
    {@render rows(past.slice(0, shown), false)}
    {#if past.length > shown}
      <button class="button quiet" onclick={() => (shown *= 3)}>{text.more}</button>
    {/if}
  </section>
{/if}

<style>
  section {
    --gap: 0.6rem;
  }

  li {
    overflow-wrap: anywhere;
  }

  li:not(.class) {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.75rem;
    align-items: center;
    justify-content: end;
    padding-block: 0.65rem;
    border-top: 1px solid var(--line);
  }

  li:not(.class):last-child {
    padding-bottom: 0;
  }

  .about {
    flex: 1 1 11rem;
  }

  @media (width < 30rem) {
    li > :global(span) {
      display: none;
    }

    .about {
      flex-basis: 9rem;
    }
  }

  h3 {
    font: 700 1.0625rem/1.25 var(--text);
  }

  .muted {
    font-size: 0.9375rem;
    line-height: 1.3;
  }
</style>
