<script lang="ts">
  import { explainPackProblem, type Skipped } from '@worldcraft/content/packs';
  import { app } from '$lib/app.svelte.ts';
  import Callout from '../Callout.svelte';
  import { packPageMessages } from '../messages.ts';
  import ShowMore from './ShowMore.svelte';
  import { grouped } from './grouping.ts';
  import { importMessages } from './messages.ts';

  /** The rows that could not be used, under each reason. */
  const { skipped }: { skipped: readonly Skipped[] } = $props();
  const text = $derived(importMessages[app.language]);
  const page = $derived(packPageMessages[app.language]);
  const reasons = $derived(grouped(skipped, ({ code }) => code));

  function sampleOf({ draft }: Skipped): string {
    return 'word' in draft ? draft.word : draft.question || draft.answers.join(', ');
  }
</script>

<Callout tone="bad">
  <h3>{text.skippedRows}</h3>
  {#each reasons as rows (rows[0].code)}
    <div class="stack">
      <strong>{explainPackProblem(rows[0], app.language)}</strong>
      <ShowMore items={rows} first={3}>
        {#snippet children(shown)}
          <ul>
            {#each shown as each, index (index)}<li>
                {page.row(each.row)}: {sampleOf(each)}
              </li>{/each}
          </ul>
        {/snippet}
      </ShowMore>
    </div>
  {/each}
  <p>{text.skippedAreKept}</p>
</Callout>

<style>
  h3 {
    color: var(--bad);
    font: 700 1rem var(--text);
  }

  .stack,
  p {
    --gap: 0.1rem;

    font-size: 0.9375rem;
  }

  li {
    padding-left: 0.75rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
