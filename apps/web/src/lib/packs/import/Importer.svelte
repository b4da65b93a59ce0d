<script lang="ts">
  import { explainPackProblem } from '@worldcraft/content/packs';
  import type { StoredPack } from '@worldcraft/core';
  import { explainLinkProblem } from '@worldcraft/core/links';
  import { untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import Callout from '../Callout.svelte';
  import AddPack from './AddPack.svelte';
  import Preview from './Preview.svelte';
  import { importing, type Refusal } from './importing.svelte.ts';
  import { importMessages } from './messages.ts';

  interface Props {
    /** The names of the packs that are kept already. */
    taken: readonly string[];
    onkept: (pack: StoredPack) => void;
  }

  const { taken, onkept }: Props = $props();
  const text = $derived(importMessages[app.language]);
  const source = $derived(importing.preview?.source);
  const awaited = $derived(importing.pending?.source);
  let hovering = $state(false);
  let section: HTMLElement | undefined = $state();

  $effect(() => {
    void app.language;
    untrack(() => importing.followLanguage());
  });

  function explain(refusal: Refusal): string {
    if (refusal.of === 'folder') return text.unreadable;
    return refusal.of === 'link'
      ? explainLinkProblem(refusal.problem, app.language)
      : explainPackProblem(refusal.problem, app.language);
  }

  /** A file may be dropped or pasted anywhere on the page. */
  function receiveFile(event: Event, file: File | undefined): void {
    hovering = false;
    if (!file) return;
    event.preventDefault();
    void importing.openFile(file);
  }

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const isInField =
      event.target instanceof Element && event.target.closest('input, textarea, dialog');
    // Cells copied from a spreadsheet come with a picture of themselves, so text goes first.
    if (pasted === '') receiveFile(event, event.clipboardData?.files[0]);
    else if (!isInField && !source && importing.pasted === '') {
      importing.pasted = pasted;
      void importing.openPasted();
    }
  }

  function hover(event: DragEvent): void {
    hovering = event.dataTransfer?.types.includes('Files') === true;
    if (hovering) event.preventDefault();
  }

  function cancel(): void {
    importing.close();
    section?.focus();
  }
</script>

<svelte:window
  ondragover={hover}
  ondragleave={() => (hovering = false)}
  ondrop={(event) => receiveFile(event, event.dataTransfer?.files[0])}
  onpaste={paste}
  onbeforeunload={(event) => importing.isAtRisk && event.preventDefault()}
/>

{#snippet progress()}
  <div class="live" role="status">
    {#if awaited && awaited !== source}
      <div class="cluster">
        <progress aria-hidden="true"></progress>
        <p>{text.reading(awaited.fileName)}</p>
        <button class="button quiet" onclick={() => importing.stopReading()}>{text.stop}</button>
      </div>
    {/if}
  </div>
  <div class="live" role="alert">
    {#if importing.refusal}
      {const { fileName } = $derived(importing.refusal)}
      <Callout tone="bad">
        <p {@attach (message) => message.scrollIntoView({ block: 'nearest' })}>
          {#if fileName}<strong>{text.notRead(fileName)}</strong>{/if}
          {explain(importing.refusal)}
        </p>
      </Callout>
    {/if}
  </div>
{/snippet}

<section class={['panel stack', { hovering }]} tabindex="-1" bind:this={section}>
  {#if importing.preview}
    {@render progress()}
    {#key source}<Preview preview={importing.preview} {taken} {onkept} oncancel={cancel} />{/key}
  {:else}
    <AddPack>{@render progress()}</AddPack>
  {/if}
</section>

<style>
  .hovering {
    border-color: var(--accent);
    box-shadow: 0 0 0 3px var(--accent);
  }

  .live:not(:has(p)) {
    position: absolute;
  }

  p {
    scroll-margin: 2rem;
  }

  progress {
    width: 4rem;
    accent-color: var(--accent);
  }
</style>
