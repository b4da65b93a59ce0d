<script lang="ts">
  import { fold } from '@worldcraft/core';
  import type { Row } from '@worldcraft/core/editor';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Editor } from './editor.svelte.ts';
  import { focusField, MAIN_FIELD } from './focus.ts';
  import { editorIcons } from './icons.ts';
  import RowList from './RowList.svelte';

  /** From so many rows on, they no longer fit in one view. */
  const SEARCH_FROM = 12;

  /** All the rows, with ways to find one. */
  const { editor }: { editor: Editor } = $props();
  const { text, rows, states } = $derived(editor);
  const id = $props.id();
  const searched = new WeakMap<Row, string>();
  let query = $state('');

  const unfinished = $derived(
    states.filter((state) => state !== 'ready' && state !== 'blank').length,
  );
  const matches = $derived.by(() => {
    const wanted = fold(query);
    if (wanted === '') return undefined;
    return rows.flatMap((row, index) => (searchedText(row).includes(wanted) ? index : []));
  });

  function searchedText(row: Row): string {
    let folded = searched.get(row);
    if (folded === undefined) {
      const texts =
        row.kind === 'word'
          ? [row.word, row.clue]
          : [row.question, ...row.answers.map((each) => each.text)];
      searched.set(row, (folded = fold([...texts, row.category].join(' '))));
    }
    return folded;
  }

  function showUnfinished(): void {
    const places = states.flatMap((state, index) =>
      state === 'ready' || state === 'blank' ? [] : index,
    );
    editor.show(places.find((place) => place > editor.work.at) ?? places[0] ?? 0);
    focusField(MAIN_FIELD);
  }
</script>

<section class="panel stack" aria-labelledby={id}>
  <div class="top">
    <h2 {id}>{text[editor.work.kind].list}</h2>
    {#if unfinished > 0}
      <button class="button quiet" onclick={showUnfinished}>
        <Icon path={editorIcons.warning} />{text.toFinish(unfinished)}
      </button>
    {/if}
  </div>
  {#if rows.length >= SEARCH_FROM || query}
    <input
      class="input"
      type="search"
      aria-label={text.search}
      placeholder={text.search}
      bind:value={query}
    />
  {/if}
  {#if matches?.length === 0}
    <p class="muted" role="status">{text.noMatch}</p>
  {:else}
    <RowList {editor} {matches} labelledBy={id} />
  {/if}
</section>

<style>
  section {
    --gap: 0.4rem;

    padding: 0.75rem 0.6rem;
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2.75rem;
  }

  h2,
  p {
    padding-left: 0.5rem;
  }

  h2 {
    font-size: 1.125rem;
  }

  .button {
    color: var(--accent);
    font-size: 0.875rem;
  }

  .input {
    font-family: inherit;
  }
</style>
