<script lang="ts">
  import { explainExportWarning } from '@worldcraft/content/packs';
  import { PRESS_GUARD_MS } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import { DOWNLOAD_ICON } from '$lib/ui/download.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import Callout from './Callout.svelte';
  import { packPageMessages } from './messages.ts';
  import type { Saved } from './saving.ts';

  interface Props {
    label: string;
    /** What the file is, for a screen reader, where the label only names its format. */
    about?: string;
    look?: 'primary' | 'quiet';
    save: () => Promise<Saved>;
  }

  /** Makes a file and downloads it, then says what the file lacks. */
  const { label, about, look, save }: Props = $props();
  const text = $derived(packPageMessages[app.language]);
  let isBusy = $state(false);
  let warnings: Saved = $state.raw([]);
  let pressedAt = -Infinity;

  async function press({ timeStamp }: Event): Promise<void> {
    if (isBusy || timeStamp - pressedAt < PRESS_GUARD_MS) return;
    [isBusy, pressedAt] = [true, timeStamp];
    warnings = await save();
    isBusy = false;
  }
</script>

<div>
  <button
    class={['button', look]}
    aria-label={about && `${about}: ${label}`}
    aria-disabled={isBusy}
    onclick={press}
  >
    <Icon path={DOWNLOAD_ICON} />{label}
  </button>
  <div role="status">
    {#if !warnings}
      <Callout tone="bad"><p>{text.notSaved}</p></Callout>
    {:else if warnings.length > 0}
      <Callout>
        {#each warnings as warning (warning)}
          <p>{explainExportWarning(warning, app.language)}</p>
        {/each}
      </Callout>
    {/if}
  </div>
</div>

<style>
  [role='status'] > :global(*) {
    margin-top: 0.75rem;
  }
</style>
