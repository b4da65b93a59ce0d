<script lang="ts">
  import { changeKind, isBlank, QUESTION_KINDS } from '@worldcraft/core/editor';
  import { app } from '$lib/app.svelte.ts';
  import Select from '$lib/packs/Select.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { noteScreenChange } from '$lib/ui/press-guard.ts';
  import type { Editor } from './editor.svelte.ts';
  import { focusField, MAIN_FIELD } from './focus.ts';
  import { editorIcons } from './icons.ts';
  import { handleKey } from './keys.ts';
  import Pager from './Pager.svelte';
  import PreviewDialog from './PreviewDialog.svelte';
  import { questionFormMessages } from './question-messages.ts';
  import QuestionForm from './QuestionForm.svelte';
  import RowNote from './RowNote.svelte';
  import Tool from './Tool.svelte';
  import WordForm from './WordForm.svelte';

  /** The row on show, with all that can be done to it. */
  const { editor }: { editor: Editor } = $props();
  const { text, row } = $derived(editor);
  const { at, kind, rows } = $derived(editor.work);
  const formText = $derived(questionFormMessages[app.language]);
  const kinds = $derived(QUESTION_KINDS.map((value) => ({ value, label: formText.kinds[value] })));
  const id = $props.id();
  let isPreviewing = $state(false);

  function remove(): void {
    editor.remove();
    // The second half of a double press would delete the row that has taken its place.
    noteScreenChange();
  }
</script>

<section class="panel stack" aria-labelledby={id}>
  <div class="top">
    <Pager {editor} {id} />
    {#if row.kind !== 'word'}
      <div
        role="presentation"
        onkeydown={(event) => handleKey(event, { Enter: () => focusField(MAIN_FIELD) })}
      >
        <Select
          label={formText.kind}
          bare
          choices={kinds}
          value={row.kind}
          onpick={(picked) => editor.edit(changeKind(row, picked, app.language))}
        />
      </div>
    {/if}
  </div>
  {#if row.held}<RowNote {editor} />{/if}
  {#if row.kind === 'word'}<WordForm {editor} {row} />{:else}<QuestionForm {editor} {row} />{/if}
  {#if !row.held}<RowNote {editor} />{/if}
  <div class="bottom">
    <div class="tools">
      <Tool
        label={text.moveUp}
        icon={editorIcons.up}
        isOff={at === 0}
        onclick={() => editor.move(at - 1)}
      />
      <Tool
        label={text.moveDown}
        icon={editorIcons.down}
        isOff={at === rows.length - 1}
        onclick={() => editor.move(at + 1)}
      />
      <Tool
        label={text.duplicate}
        icon={editorIcons.copy}
        isOff={isBlank(row)}
        onclick={() => editor.duplicate()}
      />
      <Tool
        label={text.remove}
        icon={icons.bin}
        isOff={rows.length === 1 && isBlank(row)}
        onclick={remove}
      />
      <button class="button quiet preview" onclick={() => (isPreviewing = true)}>
        <Icon path={editorIcons.preview} />{text.preview}
      </button>
    </div>
    <button class="button primary" onclick={() => editor.add()}>
      <Icon path={icons.plus} />{text[kind].add}
    </button>
  </div>
</section>

{#if isPreviewing}<PreviewDialog {editor} onclose={() => (isPreviewing = false)} />{/if}

<style>
  section {
    --gap: 0.6rem;

    padding-block: 0.75rem 1rem;
  }

  .top,
  .bottom {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem 0.75rem;
    justify-content: space-between;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }

  .preview {
    padding-inline: 0.35em;
  }

  @media (width < 34rem) {
    .top > :global(*),
    .bottom > * {
      flex: 1 1 100%;
    }
  }
</style>
