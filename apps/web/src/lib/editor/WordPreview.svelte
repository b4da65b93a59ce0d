<script lang="ts">
  import type { WordRow } from '@worldcraft/core/editor';
  import { readableMaths } from '@worldcraft/core/questions';
  import { app } from '$lib/app.svelte.ts';
  import { editorMessages } from './messages.ts';

  /** A word as hangman first shows it. */
  const { row }: { row: WordRow } = $props();
  const text = $derived(editorMessages[app.language]);
  const pattern = $derived(row.word.trim().normalize().replace(/\p{L}/gu, '_'));
</script>

<div class="mat stack">
  {#if row.category.trim()}<p>{text.category}: <strong>{row.category}</strong></p>{/if}
  <p class="pattern">{pattern || '…'}</p>
  {#if row.clue.trim()}<p>{text.clue}: <strong>{readableMaths(row.clue)}</strong></p>{/if}
</div>

<style>
  .mat {
    padding: 1.5rem 1rem;
    text-align: center;
  }

  .pattern {
    font: 600 1.75rem var(--mono);
    letter-spacing: 0.3em;
  }
</style>
