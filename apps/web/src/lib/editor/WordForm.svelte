<script lang="ts">
  import { fitsInStore, isBlank, readWordList, type WordRow } from '@worldcraft/core/editor';
  import type { Editor } from './editor.svelte.ts';
  import { MAIN_FIELD } from './focus.ts';
  import TextBox from './TextBox.svelte';

  const LONGEST_LIST = 10_000;

  const { editor, row }: { editor: Editor; row: WordRow } = $props();
  const { text } = $derived(editor);

  function takeList(list: string): boolean {
    const words = readWordList(list, row.category, LONGEST_LIST + 1);
    const [first, ...more] = words;
    if (!first || (more.length === 0 && !first.clue && !list.includes('\n'))) return false;
    if (words.length > LONGEST_LIST)
      editor.refusal = ({ listTooLong }) => listTooLong(LONGEST_LIST);
    else if (!words.every(({ word, clue, category }) => [word, clue, category].every(fitsInStore)))
      editor.refusal = ({ textTooLong }) => textTooLong;
    else editor.replaceWith([{ ...first, clue: first.clue || row.clue }, ...more]);
    return true;
  }

  function finish(): void {
    takeList(row.word);
    editor.advance();
  }
</script>

<div class="stack">
  <div class="word">
    <TextBox
      {editor}
      field={MAIN_FIELD}
      label={text.word}
      placeholder={text.wordHint}
      value={row.word}
      keepsCase
      keys={{
        Enter: finish,
        Backspace:
          row.word === '' && isBlank(row) && editor.rows.length > 1 && (() => editor.remove(-1)),
      }}
      onedit={(word, group) => editor.edit({ word }, group)}
      onlist={takeList}
    />
  </div>
  <TextBox
    {editor}
    field="clue"
    label={text.clue}
    showsLabel
    placeholder={text.clueHint}
    value={row.clue}
    onedit={(clue, group) => editor.edit({ clue }, group)}
  />
  <TextBox
    {editor}
    field="category"
    label={text.category}
    showsLabel
    value={row.category}
    onedit={(category, group) => editor.edit({ category }, group)}
  />
</div>

<style>
  .stack {
    --gap: 0.75rem;

    padding-bottom: 0.5rem;
  }

  .word {
    --box-font: 700 1.1875rem/1.35 var(--text);
  }
</style>
