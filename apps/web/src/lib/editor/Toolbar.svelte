<script lang="ts">
  import { explainPackName, gameFor, isPlayable, type StoredPack } from '@worldcraft/core';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { packIcons } from '$lib/packs/icons.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import type { Editor } from './editor.svelte.ts';
  import { focusField, MAIN_FIELD } from './focus.ts';
  import { editorIcons } from './icons.ts';
  import { handleKey } from './keys.ts';
  import { savingMessages } from './saving-messages.ts';
  import Tool from './Tool.svelte';

  /** What concerns the whole pack. */
  const { editor }: { editor: Editor } = $props();
  const { text, autosave } = $derived(editor);
  const saving = $derived(savingMessages[app.language]);
  const id = $props.id();
  const status = $derived.by(() => {
    if (autosave.failure || autosave.news?.kind === 'removed') return 'failed';
    if (autosave.id === undefined) return 'untouched';
    return autosave.isSaved ? 'saved' : 'saving';
  });
  let shared: StoredPack | undefined = $state.raw();

  /** The pack once it is saved, unless it has nothing to play. */
  async function finishedPack(): Promise<StoredPack | undefined> {
    await (autosave.news?.kind === 'removed' ? autosave.restore() : autosave.sync());
    const pack = editor.toPack();
    if (isPlayable(pack)) return pack;
    editor.refusal = (each) => each[pack.kind].nothingYet;
    return undefined;
  }

  async function play(): Promise<void> {
    const pack = await finishedPack();
    if (!pack) return;
    const query = new URLSearchParams({ pack: pack.name, practice: 'no' }).toString();
    await goto(resolve(`/play/${gameFor(pack.kind)}/?${query}`));
  }
</script>

<div class="toolbar">
  <div class="naming">
    <a class="button quiet" href={resolve('/packs/')} aria-label={text.packs} title={text.packs}>
      <Icon path={icons.back} />
    </a>
    <input
      class="input"
      autocomplete="off"
      aria-label={text.name}
      title={text.name}
      aria-invalid={autosave.nameProblem !== undefined}
      aria-describedby={id}
      value={editor.work.name}
      oninput={({ currentTarget }) => autosave.update({ name: currentTarget.value })}
      onkeydown={(event) => handleKey(event, { Enter: () => focusField(MAIN_FIELD) })}
    />
    <p class={['status', status]} data-status={status}>
      {#if status === 'saved'}<Icon path={icons.check} size="1em" />{/if}{saving.status[status]}
    </p>
  </div>
  <div class="actions">
    <Tool
      label={text.undo}
      icon={icons.undo}
      isOff={!editor.canUndo}
      onclick={() => editor.undo()}
    />
    <Tool
      label={text.redo}
      icon={editorIcons.redo}
      isOff={!editor.canRedo}
      onclick={() => editor.redo()}
    />
    <button class="button share" onclick={async () => (shared = await finishedPack())}>
      <Icon path={packIcons.share} />{text.share}
    </button>
    <button class="button" onclick={play}><Icon path={editorIcons.play} />{app.text.play}</button>
  </div>
  <p {id} class="problem" aria-live="polite">
    {#if autosave.nameProblem}
      {explainPackName(autosave.nameProblem, app.language)}
      {saving.savedAs(autosave.name)}
    {/if}
  </p>
</div>

{#if shared}
  {#await import('$lib/packs/ShareDialog.svelte') then { default: ShareDialog }}
    <ShareDialog pack={shared} onclose={() => (shared = undefined)} />
  {/await}
{/if}

<style>
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.75rem;
  }

  .naming,
  .actions,
  .status {
    display: flex;
    gap: 0.25rem;
    align-items: center;
  }

  .naming {
    flex: 999 1 22rem;
    min-width: 0;
  }

  .naming a {
    min-width: 2.25rem;
    padding-inline: 0;
  }

  .input {
    padding: 0.1em 0.35em;
    border-color: transparent;
    border-bottom: 1.5px dashed var(--edge);
    border-radius: 0;
    background: none;
    font: 700 clamp(1.25rem, 4vw, 1.625rem) var(--display);
    text-overflow: ellipsis;
  }

  .input:focus {
    border-color: transparent;
    border-radius: var(--radius);
    outline-color: var(--accent);
    outline-offset: -3px;
    background: var(--surface);
  }

  .status {
    flex: none;
    justify-content: end;
    min-width: 5.5rem;
    color: var(--muted);
    font-size: 0.875rem;
  }

  .failed,
  .problem {
    color: var(--bad);
    font-weight: 700;
  }

  .problem {
    flex: 100%;
  }

  .actions {
    flex: auto;
    flex-wrap: wrap;
    padding-block: 0.35rem;
  }

  .actions .button {
    padding-inline: 0.6em;
  }

  .share {
    margin-inline: auto 0.25rem;
  }

  @media (width < 22rem) {
    .actions {
      --tool-width: 2.25rem;

      font-size: 0.875rem;
    }
  }
</style>
