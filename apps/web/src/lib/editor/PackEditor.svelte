<script lang="ts">
  import { isBlank } from '@worldcraft/core/editor';
  import { onMount, untrack } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { icons } from '$lib/ui/icons.ts';
  import Title from '$lib/ui/Title.svelte';
  import type { Editor } from './editor.svelte.ts';
  import { focusField, MAIN_FIELD } from './focus.ts';
  import KeyHelp from './KeyHelp.svelte';
  import { editorKeys, handleKey } from './keys.ts';
  import Outline from './Outline.svelte';
  import { dropPicture, isFileOrLink, pastePicture } from './pictures.ts';
  import RowCard from './RowCard.svelte';
  import SavingNotices from './SavingNotices.svelte';
  import Tool from './Tool.svelte';
  import Toolbar from './Toolbar.svelte';

  const { editor }: { editor: Editor } = $props();
  const { text, autosave } = $derived(editor);
  const kind = $derived(editor.work.kind);
  let isDragging = $state(false);

  onMount(() => {
    const { autosave: opened, row } = editor;
    // On a phone the keyboard would cover a question that someone has come only to look at.
    if (isBlank(row) || matchMedia('(hover: hover)').matches)
      queueMicrotask(() => focusField(MAIN_FIELD));
    return opened.start();
  });

  $effect(() => {
    const { id } = autosave;
    // Back may have led to another page, which is about to replace this one.
    if (id && location.pathname.endsWith('/packs/edit/'))
      untrack(() => replaceState(resolve(`/packs/edit/?pack=${id}`), {}));
  });

  /** The name and the search have the browser's own undoing, and a dialog has its own keys. */
  function isForEditor({ target }: Event): boolean {
    return (
      !document.querySelector('dialog[open]') &&
      !(target instanceof Element && target.matches('input.input'))
    );
  }

  function onkeydown(event: KeyboardEvent): void {
    // Alt+Down opens a select, and the page keys go through its choices.
    const isForSelect =
      event.target instanceof HTMLSelectElement && !event.ctrlKey && !event.metaKey;
    if (isForEditor(event) && !isForSelect) handleKey(event, editorKeys(editor));
  }

  /** Undoing from a menu, or by shaking a phone. */
  function onbeforeinput(event: InputEvent): void {
    if (!event.inputType.startsWith('history') || !isForEditor(event)) return;
    event.preventDefault();
    if (event.inputType === 'historyUndo') editor.undo();
    else editor.redo();
  }

  function ondragover(event: DragEvent): void {
    if (!isFileOrLink(event)) return;
    event.preventDefault();
    isDragging = kind === 'questions';
  }

  function ondrop(event: DragEvent): void {
    isDragging = false;
    if (!isFileOrLink(event)) return;
    event.preventDefault();
    if (kind === 'questions') dropPicture(editor, event);
  }
</script>

<svelte:document
  {onkeydown}
  onpaste={(event) => kind === 'questions' && isForEditor(event) && pastePicture(editor, event)}
  ondragleave={({ relatedTarget }) => (isDragging &&= relatedTarget !== null)}
  {onbeforeinput}
  {ondragover}
  {ondrop}
/>

<Title text={autosave.name} />
<h1 class="visually-hidden">{text.title}</h1>
<Toolbar {editor} />
<SavingNotices {editor} />
<div class="stack columns">
  <div class="card">
    <RowCard {editor} />
    {#if isDragging}<p class="drop">{text.picture.drop}</p>{/if}
    <KeyHelp {kind} />
  </div>
  <Outline {editor} />
</div>
{#if editor.refusal}
  <div class="refusal" role="alert">
    <p>{editor.refusal(text)}</p>
    <Tool label={app.text.close} icon={icons.close} onclick={() => (editor.refusal = undefined)} />
  </div>
{/if}
<p class="visually-hidden" role="status">{editor.announcement?.(text)}</p>

<style>
  .columns {
    margin-top: 0.35rem;
  }

  .card {
    position: relative;
  }

  .drop {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border: 3px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--surface) 90%, transparent);
    font: 700 1.375rem var(--display);
    pointer-events: none;
  }

  /* At the top, where a phone's keyboard does not cover it. */
  .refusal {
    position: fixed;
    z-index: 3;
    inset: 0.5rem 0.5rem auto;
    display: flex;
    align-items: center;
    width: fit-content;
    max-width: 38rem;
    margin-inline: auto;
    padding: 0.35rem 0.25rem 0.35rem 0.9rem;
    border: 1.5px solid var(--bad);
    border-radius: var(--radius);
    background: var(--bad-soft);
    box-shadow: var(--raised);
    font-weight: 700;
  }

  @media (width >= 52rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 19rem;
      align-items: start;
    }
  }
</style>
