<script lang="ts">
  import type { ReadPack } from '@worldcraft/content/packs';
  import RichText from '$lib/questions/RichText.svelte';
  import ReadQuestion from './ReadQuestion.svelte';
  import ShowMore from './ShowMore.svelte';

  const { pack }: { pack: ReadPack } = $props();
</script>

{#if pack.kind === 'questions'}
  <ShowMore items={pack.items} first={6}>
    {#snippet children(shown)}
      <ol class="questions">
        {#each shown as item, index (index)}
          <li><ReadQuestion {item} number={index + 1} pictures={pack.pictures} /></li>
        {/each}
      </ol>
    {/snippet}
  </ShowMore>
{:else}
  <ShowMore items={pack.items} first={24}>
    {#snippet children(shown)}
      <ul class={['words', { clued: shown.some(({ clue }) => clue) }]}>
        {#each shown as { word, category, clue }, index (index)}
          <li>
            {#if category}<p class="eyebrow">{category}</p>{/if}
            <strong>{word}</strong>
            {#if clue}<p class="clue"><RichText text={clue} /></p>{/if}
          </li>
        {/each}
      </ul>
    {/snippet}
  </ShowMore>
{/if}

<style>
  ol,
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--width), 100%), 1fr));
    gap: 0.5rem;
  }

  .questions {
    --width: 22rem;
  }

  .words {
    --width: 8rem;
  }

  .clued {
    --width: 15rem;
  }

  li {
    padding: 0.6rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .clue {
    white-space: pre-line;
  }
</style>
