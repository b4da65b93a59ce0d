<script lang="ts">
  import {
    explainPackProblem,
    MAX_PACK_BYTES,
    type PackProblem,
    packTemplate,
    readPack,
    type ReadPack,
  } from '@worldcraft/content/packs';
  import type { StoredPack } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import { DOWNLOAD_ICON, downloadCsv } from '$lib/ui/download.ts';
  import FileButton from '$lib/ui/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import SavePack from './SavePack.svelte';
  import { packPageMessages } from './messages.ts';

  const KINDS = ['questions', 'words'] as const;

  const { onkept }: { onkept: (pack: StoredPack) => void } = $props();
  const text = $derived(packPageMessages[app.language]);
  const id = $props.id();
  let pasted = $state('');
  let hovering = $state(false);
  let read: { pack: ReadPack; name: string } | undefined = $state.raw();
  let problem: PackProblem | 'unreadable' | undefined = $state.raw();

  async function preview(contents: Uint8Array | string, name: string): Promise<void> {
    const pack = await readPack(contents);
    read = pack.ok ? { pack: pack.value, name } : undefined;
    problem = pack.ok ? undefined : pack.problem;
  }

  async function open(file: File): Promise<void> {
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = await file
      .slice(0, MAX_PACK_BYTES + 1)
      .arrayBuffer()
      .catch(() => undefined);
    if (bytes) await preview(new Uint8Array(bytes), file.name.replace(/\.[^.]*$/, ''));
    else [read, problem] = [undefined, 'unreadable'];
  }

  /** A file may be dropped or pasted anywhere on the page. */
  function receive(event: Event, transfer: DataTransfer | null): void {
    hovering = false;
    const file = transfer?.files[0];
    // Cells copied from a spreadsheet come with a picture of themselves.
    if (!file || (event.type === 'paste' && transfer.types.includes('text/plain'))) return;
    event.preventDefault();
    void open(file);
  }

  function hover(event: DragEvent): void {
    hovering = event.dataTransfer?.types.includes('Files') === true;
    if (hovering) event.preventDefault();
  }

  function finish(pack: StoredPack): void {
    [read, pasted] = [undefined, ''];
    onkept(pack);
  }
</script>

<svelte:window
  ondragover={hover}
  ondragleave={() => (hovering = false)}
  ondrop={(event) => receive(event, event.dataTransfer)}
  onpaste={(event) => receive(event, event.clipboardData)}
/>

<section class="panel stack">
  {#if read}
    {#key read}<SavePack
        pack={read.pack}
        suggestedName={read.name}
        onkept={finish}
        oncancel={() => (read = undefined)}
      />{/key}
  {:else}
    <h2>{text.add}</h2>
    <div class={['zone', { hovering }]}>
      <p class="muted">{text.drop}</p>
      <FileButton primary onchoose={open}>{text.choose}</FileButton>
    </div>
    <div role="alert">
      {#if problem}<p class="problem">
          {problem === 'unreadable' ? text.unreadable : explainPackProblem(problem, app.language)}
        </p>{/if}
    </div>
    <div class="stack paste">
      <label for={id}>{text.paste}</label>
      <textarea {id} class="input" rows="4" spellcheck="false" bind:value={pasted}></textarea>
      <button class="button" onclick={() => preview(pasted, text.pasted)}>{text.read}</button>
    </div>
    <div class="cluster" role="group" aria-labelledby="{id}-templates">
      <span id="{id}-templates" class="muted">{text.templates}:</span>
      {#each KINDS as kind (kind)}
        <button
          class="button quiet"
          onclick={async () =>
            downloadCsv(text.kinds[kind], (await packTemplate(kind, 'csv', app.language)).bytes)}
        >
          <Icon path={DOWNLOAD_ICON} />{text.kinds[kind]}
        </button>
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    --gap: 0.75rem;
  }

  .zone {
    display: grid;
    gap: 0.5rem;
    justify-items: center;
    padding: 1.25rem;
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
  }

  .hovering {
    border-color: var(--accent);
    background: var(--sunken);
  }

  [role='alert']:not(:has(p)) {
    position: absolute;
  }

  .problem {
    padding: 0.75rem;
    border-radius: var(--radius);
    background: var(--bad-soft);
    color: var(--bad);
    overflow-wrap: anywhere;
  }

  .paste {
    --gap: 0.4rem;

    justify-items: start;
  }

  .paste label {
    font-weight: 700;
  }

  textarea {
    font-size: 1rem;
    resize: vertical;
  }
</style>
