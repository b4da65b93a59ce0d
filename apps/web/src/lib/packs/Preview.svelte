<script lang="ts">
  import { explainPackProblem, type ReadPack } from '@worldcraft/content/packs';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { packPageMessages } from './messages.ts';

  const FIRST = { questions: 3, words: 30, skipped: 10 };
  const MORE = 50;

  const { pack }: { pack: ReadPack } = $props();
  const text = $derived(packPageMessages[app.language]);
  let items = $derived(FIRST[pack.kind]);
  let skipped = $state(FIRST.skipped);
</script>

{#if pack.skipped.length > 0}
  <div class="stack skipped">
    <h3>{text.skipped(pack.skipped.length)}</h3>
    <ul class="stack">
      {#each pack.skipped.slice(0, skipped) as each, index (index)}
        <li><strong>{text.row(each.row)}:</strong> {explainPackProblem(each, app.language)}</li>
      {/each}
    </ul>
    {#if skipped < pack.skipped.length}
      <button type="button" class="button" onclick={() => (skipped += MORE)}>
        {text.showMore(pack.skipped.length - skipped)}
      </button>
    {/if}
  </div>
{/if}

{#if pack.kind === 'questions'}
  <ol class="stack">
    {#each pack.items.slice(0, items) as { question, answers, correct, category, explanation }, index (index)}
      <li class="item">
        {#if category}<p class="eyebrow">{category}</p>{/if}
        <strong>{question}</strong>
        <ul class="cluster">
          {#each answers as answer, place (place)}
            <li class={['chip', { right: place === correct }]}>
              {#if place === correct}<Icon path={icons.check} size="1em" /><span
                  class="visually-hidden"
                >
                  {text.right}:
                </span>{/if}
              {answer}
            </li>
          {/each}
        </ul>
        {#if explanation}<p class="muted">{explanation}</p>{/if}
      </li>
    {/each}
  </ol>
{:else}
  <ul class="cluster">
    {#each pack.items.slice(0, items) as { word, category }, index (index)}
      <li class="chip">
        {word}{#if category}<span class="muted">({category})</span>{/if}
      </li>
    {/each}
  </ul>
{/if}
{#if items < pack.items.length}
  <button type="button" class="button quiet" onclick={() => (items += MORE)}>
    {text.showMore(pack.items.length - items)}
  </button>
{/if}

<style>
  .stack {
    --gap: 0.5rem;
  }

  li {
    overflow-wrap: anywhere;
  }

  .skipped {
    padding: 0.75rem;
    border-radius: var(--radius);
    background: var(--bad-soft);
    font-size: 0.9375rem;
  }

  h3 {
    color: var(--bad);
    font: 700 1rem var(--text);
  }

  .item {
    display: grid;
    gap: 0.3rem;
    padding: 0.65rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    line-height: 1.3;
  }

  .cluster {
    gap: 0.3rem;
  }

  .chip {
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding: 0.15rem 0.6rem;
    border-radius: 0.5rem;
    background: var(--sunken);
    font-size: 0.9375rem;
  }

  .right {
    background: var(--good-soft);
    color: var(--good);
    font-weight: 700;
  }
</style>
