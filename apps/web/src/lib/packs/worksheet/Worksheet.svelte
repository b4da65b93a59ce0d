<script lang="ts">
  import type { Pack } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import KeyEntry from './KeyEntry.svelte';
  import PrintedQuestion from './PrintedQuestion.svelte';
  import PrintedWord from './PrintedWord.svelte';
  import type { Exercise } from './exercises.ts';
  import { worksheetMessages } from './messages.ts';

  interface Props {
    name: string;
    /** What tells this sheet from others of the same pack. */
    details: readonly string[];
    exercises: readonly Exercise[];
    /** The number of the first exercise. */
    first: number;
    pictures: Pack['pictures'];
    contents: 'both' | 'sheet' | 'key';
  }

  const { name, details, exercises, first, pictures, contents }: Props = $props();
  const text = $derived(worksheetMessages[app.language]);
  const words = $derived(exercises.filter((each) => 'word' in each));
  const hasClues = $derived(words.some(({ clue }) => clue));
  const hasLetters = $derived(words.some(({ letters }) => letters));
  const isShort = $derived(words.length > 0 && !hasClues);
  const marked = $derived(
    exercises.filter((each) => 'word' in each || each.type !== 'poll').length,
  );
</script>

{#snippet blank(label: string, suffix = '')}
  <p>{label}<span class="line"></span>{suffix}</p>
{/snippet}

{#if contents !== 'key'}
  <article class="paper sheet">
    <div class="title">
      <h1>{name}</h1>
      <p>{details.join(' · ')}</p>
    </div>
    <div class="blanks">
      {@render blank(text.name)}
      {@render blank(text.date)}
      {#if marked > 0}{@render blank(text.score, `/ ${marked}`)}{/if}
    </div>
    {#if words.length > 0}
      <p class="instructions">
        {hasClues ? text.instructions.clues : ''}
        {hasLetters ? text.instructions.scrambled : ''}
        {hasClues || hasLetters ? '' : text.instructions.dictation}
      </p>
    {/if}
    <ol class={{ columns: isShort }}>
      {#each exercises as exercise, index (index)}
        <li>
          <strong class="number">{first + index}.</strong>
          {#if 'word' in exercise}
            <PrintedWord {exercise} />
          {:else}
            <PrintedQuestion question={exercise} {pictures} />
          {/if}
        </li>
      {/each}
    </ol>
  </article>
{/if}

{#if contents !== 'sheet'}
  <article class="paper key">
    <div class="title">
      {#if contents === 'key'}<h1>{text.key(name)}</h1>{:else}<h2>{text.key(name)}</h2>{/if}
      <p>{details.join(' · ')}</p>
    </div>
    <ol class="columns">
      {#each exercises as exercise, index (index)}
        <li><strong class="number">{first + index}.</strong><KeyEntry {exercise} /></li>
      {/each}
    </ol>
  </article>
{/if}

<style>
  .paper {
    container-type: inline-size;
    max-width: 210mm;
    margin: 0 auto 1rem;
    padding: clamp(1rem, 5vw, 16mm);
    background: #fff;
    box-shadow: var(--raised);
    color: #000;
    color-scheme: light;
    font-size: 12pt;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }

  .title {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    align-items: baseline;
    justify-content: space-between;
    padding-bottom: 0.4em;
    border-bottom: 2px solid;
  }

  h1,
  h2 {
    font-size: 20pt;
  }

  .title p {
    font-size: 10pt;
  }

  .blanks {
    display: flex;
    flex-wrap: wrap;
    gap: 1em 1.25em;
    margin-top: 1.5em;
  }

  .blanks p {
    display: flex;
    flex: 1 0 8em;
    gap: 0.4em;
  }

  .blanks p:first-child {
    flex: 6 1 16em;
  }

  .line {
    flex: 1;
    border-bottom: 1px solid;
  }

  .instructions {
    margin-top: 1.5em;
    font-weight: 700;
  }

  ol {
    margin-top: 1.75em;
  }

  @container (width >= 30rem) {
    .columns {
      columns: 2;
      column-gap: 2em;
    }
  }

  li {
    display: grid;
    grid-template-columns: minmax(1.6em, auto) minmax(0, 1fr);
    gap: 0.5em;
    align-items: baseline;
    padding-bottom: 1.3em;
    break-inside: avoid;
  }

  li:last-child {
    padding-bottom: 0;
  }

  .key li {
    padding-bottom: 0.6em;
    font-size: 11pt;
  }

  .number {
    text-align: end;
    white-space: nowrap;
  }

  @page worksheet {
    margin: 16mm;

    @bottom-center {
      content: counter(page);
      font: 9pt sans-serif;
    }
  }

  @media print {
    /* A page's styles stay loaded after it is left, so these hold only while there is a sheet. */
    :global(:root:has(.paper)) {
      background: none;
      color-scheme: light !important;
      page: worksheet;
    }

    :global(:root:has(.paper) :is(body, .room)) {
      max-width: none;
      min-height: 0;
      padding: 0;
      background: none;
    }

    :global(:root:has(.paper) :is(.room > :not(main), main > :not(.paper))) {
      display: none;
    }

    .paper {
      max-width: none;
      margin: 0;
      padding: 0;
      box-shadow: none;
    }

    .sheet + .key {
      break-before: page;
    }
  }
</style>
