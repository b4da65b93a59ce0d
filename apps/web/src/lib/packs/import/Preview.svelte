<script lang="ts">
  import type { StoredPack } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import { noteScreenChange } from '$lib/ui/press-guard.ts';
  import { packPageMessages } from '../messages.ts';
  import ColumnRoles from './ColumnRoles.svelte';
  import KeepForm from './KeepForm.svelte';
  import ReadItems from './ReadItems.svelte';
  import ReadingNotices from './ReadingNotices.svelte';
  import SkippedRows from './SkippedRows.svelte';
  import TableChoices from './TableChoices.svelte';
  import Unsettled from './Unsettled.svelte';
  import { expectedLayout } from './choices.ts';
  import { importing, type Preview } from './importing.svelte.ts';
  import { importMessages } from './messages.ts';

  interface Props {
    preview: Preview;
    taken: readonly string[];
    onkept: (pack: StoredPack) => void;
    oncancel: () => void;
  }

  /** What was read, how it was read, and the form that keeps it. */
  const { preview, taken, onkept, oncancel }: Props = $props();
  const text = $derived(importMessages[app.language]);
  const page = $derived(packPageMessages[app.language]);
  const { pack, problem, source } = $derived(preview);
  const layout = $derived(preview.layout && expectedLayout(preview.layout, importing.choices));
  const isBusy = $derived(importing.pending !== undefined);
  const hasChoices = $derived(Object.values(importing.choices).some((each) => each !== undefined));
  const hasOptions = $derived(pack.items.some((item) => 'correct' in item));
  const summary = $derived(problem ? text.needsHelp : page.size[pack.kind](pack.items.length));
  let heading: HTMLElement | undefined = $state();

  function showStart(): void {
    heading?.focus();
    noteScreenChange();
  }

  $effect(showStart);
</script>

<div class="top">
  <div>
    <p class="eyebrow">{source.fileName ?? source.packName ?? text.pastedText}</p>
    <h2 tabindex="-1" bind:this={heading}>{summary}</h2>
    {#if pack.skipped.length > 0}<p class="skipped">{page.skipped(pack.skipped.length)}</p>{/if}
  </div>
  <button class="button quiet" onclick={oncancel}>{app.text.cancel}</button>
</div>
<p class="visually-hidden" role="status">{hasChoices && !isBusy ? text.updated(summary) : ''}</p>

{#if problem}<Unsettled {problem} onsettle={showStart} />{/if}
{#if pack.notices.length > 0}<ReadingNotices notices={pack.notices} />{/if}

{#if layout}
  <div class="stack part">
    <h3>{text.layout}</h3>
    <ColumnRoles {layout} isAsked={problem?.settledBy === 'columns'} />
    <TableChoices {layout} asked={problem?.settledBy} />
  </div>
{/if}
<div class="cluster options">
  {#if hasOptions && source.packName === undefined}
    <label>
      <input
        type="checkbox"
        checked={importing.choices.keepOrder === true}
        onchange={({ currentTarget }) =>
          importing.choose({ keepOrder: currentTarget.checked || undefined })}
      />
      {text.keepOrder}
    </label>
  {/if}
  {#if isBusy}<p class="cluster slow">
      <progress aria-hidden="true"></progress>{text.reading()}
    </p>{/if}
  {#if hasChoices}
    <button
      class="button quiet"
      onclick={() => {
        importing.forgetChoices();
        showStart();
      }}
    >
      {text.forget}
    </button>
  {/if}
</div>

<div class="stack result" aria-busy={isBusy}>
  {#if pack.skipped.length > 0}<SkippedRows skipped={pack.skipped} />{/if}
  {#if pack.items.length > 0}
    <div class="stack part">
      <h3>{text.result}</h3>
      <ReadItems {pack} />
    </div>
  {/if}
</div>

{#if pack.items.length + pack.skipped.length > 0}
  <KeepForm {preview} {taken} {onkept} />
{/if}

<style>
  .top {
    display: flex;
    gap: 0.5rem;
    align-items: start;
    justify-content: space-between;
  }

  .top button {
    flex: none;
  }

  h2 {
    scroll-margin-top: 4rem;
  }

  .skipped {
    color: var(--bad);
    font-weight: 700;
  }

  h3 {
    font-size: 1.125rem;
  }

  .part {
    --gap: 0.65rem;
  }

  .options {
    justify-content: space-between;
    margin-block: -0.25rem;
  }

  .options:not(:has(*)),
  .result:not(:has(*)) {
    display: none;
  }

  label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 2.75rem;
  }

  input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
    accent-color: var(--accent);
  }

  /* Only a slow reading is shown to be under way, so that a quick one does not flicker. */
  .result[aria-busy='true'] {
    opacity: 0.4;
    transition: opacity var(--quick) 200ms;
  }

  .slow {
    animation: appear 0s 200ms backwards;
  }

  progress {
    width: 4rem;
    accent-color: var(--accent);
  }

  @keyframes appear {
    from {
      position: absolute;
      visibility: hidden;
    }
  }
</style>
