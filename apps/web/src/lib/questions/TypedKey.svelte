<script lang="ts">
  import { describeRight } from '@worldcraft/core/questions';
  import { app } from '$lib/app.svelte.ts';
  import { answeringMessages } from './answer-messages.ts';
  import type { Marked } from './answering.ts';

  /** What was typed, and the right answer wherever that reads differently. */
  const { marked, language }: { marked: Marked; language?: string } = $props();
  const text = $derived(answeringMessages[app.language]);
  const key = $derived(describeRight(marked));
</script>

<dl>
  {#if marked.chosen !== null}
    <div class={{ wrong: !marked.right }}>
      <dt>{text.yours}</dt>
      <dd lang={language}>{marked.chosen}</dd>
    </div>
  {/if}
  {#if marked.chosen !== key}
    <div>
      <dt>{text.rightAnswer}</dt>
      <dd lang={language}>{key}</dd>
    </div>
  {/if}
</dl>

<style>
  dl {
    display: grid;
    gap: var(--cell-gap);
    width: min(100%, 32rem);
    margin: 0 auto;
  }

  div {
    padding: 0.35rem 0.9rem;
    border: 1.5px solid;
    border-radius: var(--radius);
    background: var(--good-soft);
    color: var(--good);
  }

  .wrong {
    background: var(--bad-soft);
    color: var(--bad);
  }

  dt {
    font-size: 0.875rem;
  }

  dd {
    font: 600 1.1875rem/1.3 var(--mono);
    overflow-wrap: anywhere;
  }
</style>
