<script lang="ts">
  import { type StoredPack, suggestPackName } from '@worldcraft/core';
  import { describeRight } from '@worldcraft/core/questions';
  import {
    hardestQuestions,
    marksMessages,
    mostMissed,
    type QuizReport,
  } from '@worldcraft/core/quiz';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import Callout from '$lib/packs/Callout.svelte';
  import { packPageMessages } from '$lib/packs/messages.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { noteScreenChange } from '$lib/ui/press-guard.ts';
  import { setUpPath } from '../paths.ts';
  import Asked from './Asked.svelte';
  import Bar from './Bar.svelte';
  import { reportMessages } from './messages.ts';

  const MOST_SHOWN = 5;

  const { report, title }: { report: QuizReport; title: string } = $props();
  const text = $derived(reportMessages[app.language]);
  const words = $derived(marksMessages[app.language]);
  const missed = $derived(mostMissed(report).filter(({ right, outOf }) => right < outOf));
  const hardest = $derived(hardestQuestions(report));
  let made: StoredPack | 'making' | 'failed' | undefined = $state.raw();

  async function makePack(): Promise<void> {
    if (made === 'making') return;
    made = 'making';
    const { packStore } = app.arcade;
    const added = await app.attempt(async () => {
      const taken = (await packStore.all()).map(({ name }) => name);
      const name = suggestPackName([text.hardestOf(title), words.hardest], taken);
      return packStore.add({ name, kind: 'questions', items: hardest });
    });
    made = added?.ok ? added.value : 'failed';
    noteScreenChange();
  }
</script>

{#if missed.length > 0}
  <section class="panel stack">
    <h2>{words.mostMissed}</h2>
    <ol>
      {#each missed.slice(0, MOST_SHOWN) as { number, question, percent, wrong } (number)}
        <li>
          <div class="share">
            <strong>{words.percent(percent)}</strong>
            <Bar share={percent / 100} verdict="right" />
            <span class="muted">{text.wereRight}</span>
          </div>
          <div>
            <p><a href="#question-{number}"><Asked {number} {question} /></a></p>
            <p><span class="muted">{words.rightAnswer}:</span> {describeRight(question)}</p>
            {#if wrong}
              <p>
                <span class="muted">{words.commonestWrong}:</span>
                {wrong.answer} ({wrong.count})
              </p>
            {/if}
          </div>
        </li>
      {/each}
    </ol>
    <div class="stack screen-only">
      {#if typeof made === 'object'}
        {const query = $derived(new URLSearchParams({ pack: made.id }).toString())}
        <Callout tone="good">
          <p role="status"><strong>{packPageMessages[app.language].kept(made.name)}</strong></p>
          <div class="cluster">
            <a class="button" href={resolve(setUpPath(made.name))} {@attach (link) => link.focus()}>
              {text.askAgain}
            </a>
            <a class="button quiet" href={resolve(`/packs/edit/?${query}`)}>
              {packPageMessages[app.language].edit}
            </a>
          </div>
        </Callout>
      {:else}
        <button class="button" aria-disabled={made === 'making'} onclick={makePack}>
          <Icon path={icons.again} />{text.makePack(hardest.length)}
        </button>
        {#if made === 'failed'}<Callout tone="bad"><p role="alert">{text.unsaved}</p></Callout>{/if}
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    --gap: 0.6rem;

    break-inside: avoid;
  }

  li {
    display: grid;
    grid-template-columns: 4.5rem minmax(0, 1fr);
    gap: clamp(0.75rem, 3vw, 1.5rem);
    padding-block: 0.6rem;
    border-top: 1px solid var(--line);
    line-height: 1.3;
  }

  .share {
    font-size: 0.8125rem;
  }

  .share strong {
    font: 700 1.375rem/1.2 var(--display);
  }

  li a {
    display: block;
    min-height: 1.5rem;
    color: inherit;
    font-weight: 700;
    text-decoration: none;
  }

  button {
    justify-self: start;
  }

  @media print {
    ol {
      columns: 2;
      column-gap: 8mm;
    }

    li {
      break-inside: avoid;
    }
  }
</style>
