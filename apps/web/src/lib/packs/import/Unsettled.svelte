<script lang="ts">
  import {
    explainPackProblem,
    KEY_STYLES,
    type PackChoices,
    type PackProblem,
  } from '@worldcraft/content/packs';
  import { app } from '$lib/app.svelte.ts';
  import Callout from '../Callout.svelte';
  import { importing } from './importing.svelte.ts';
  import { importMessages } from './messages.ts';

  /** Why a file gives nothing yet, with the choice that would settle it. */
  const { problem, onsettle }: { problem: PackProblem; onsettle: () => void } = $props();
  const text = $derived(importMessages[app.language]);
  const answers: { label: string; change: PackChoices }[] = $derived.by(() => {
    const { settledBy, layout } = problem;
    if (settledBy === 'key')
      return KEY_STYLES.map((key) => ({ label: text.keyStyles[key], change: { key } }));
    const sheets = settledBy === 'sheet' ? (layout?.sheets ?? []) : [];
    return sheets.map((sheet) => ({ label: sheet, change: { sheet } }));
  });

  function settle(change: PackChoices): void {
    importing.choose(change);
    onsettle();
  }
</script>

<Callout tone="bad">
  <p role="alert">{explainPackProblem(problem, app.language)}</p>
  {#if answers.length > 0}
    <fieldset>
      <legend>{problem.settledBy === 'key' ? text.askKey : text.askSheet}</legend>
      <div class="cluster">
        {#each answers as { label, change }, index (index)}
          <button class="button" onclick={() => settle(change)}>{label}</button>
        {/each}
      </div>
    </fieldset>
  {:else if problem.settledBy === 'columns'}
    <strong>{text.askColumns}</strong>
  {/if}
</Callout>

<style>
  legend {
    margin-bottom: 0.35rem;
    padding: 0;
    font-weight: 700;
  }
</style>
