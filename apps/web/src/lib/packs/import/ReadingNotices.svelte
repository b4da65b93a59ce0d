<script lang="ts">
  import { explainPackNotice, type PackNotice } from '@worldcraft/content/packs';
  import { app } from '$lib/app.svelte.ts';
  import Callout from '../Callout.svelte';
  import ShowMore from './ShowMore.svelte';
  import { grouped } from './grouping.ts';
  import { importMessages } from './messages.ts';

  const NAMED_ROWS = 8;

  /** What the reader guessed or left out. Notices that say the same share one line. */
  const { notices }: { notices: readonly PackNotice[] } = $props();
  const text = $derived(importMessages[app.language]);
  const kinds = $derived(
    grouped(notices, ({ code }) => code).map((kind) => grouped(kind, ({ detail = '' }) => detail)),
  );

  function rowsOf(alike: readonly PackNotice[]): string {
    const rows = [...new Set(alike.map(({ row }) => row))];
    return text.rows(rows.slice(0, NAMED_ROWS), Math.max(0, rows.length - NAMED_ROWS));
  }
</script>

<Callout>
  <h3>{text.notices}</h3>
  {#each kinds as kind (kind[0]?.[0].code)}
    <div class="stack">
      <ShowMore items={kind} first={2}>
        {#snippet children(shown)}
          {#each shown as alike, index (index)}
            <p><strong>{rowsOf(alike)}:</strong> {explainPackNotice(alike[0], app.language)}</p>
          {/each}
        {/snippet}
      </ShowMore>
    </div>
  {/each}
</Callout>

<style>
  h3 {
    font: 700 1rem var(--text);
  }

  .stack {
    --gap: 0.2rem;

    font-size: 0.9375rem;
  }
</style>
