<script lang="ts">
  import RichText from '$lib/questions/RichText.svelte';
  import type { WordExercise } from './exercises.ts';

  const { exercise }: { exercise: WordExercise } = $props();
  const { word, clue, letters } = $derived(exercise);
</script>

<div class="stack">
  {#if clue}<p><RichText text={clue} /></p>{/if}
  {#if letters}<p class="letters">{letters.map((part) => part.join(' ')).join(' / ')}</p>{/if}
  {#if clue}
    <div class="cluster" aria-hidden="true">
      {#each word.split(' ') as part, index (index)}
        <span class="boxes">
          {#each Array.from(part) as sign, place (place)}
            {#if /\p{L}/u.test(sign)}<span class="box"></span>{:else}<span>{sign}</span>{/if}
          {/each}
        </span>
      {/each}
    </div>
  {:else}
    <div class="line">&nbsp;</div>
  {/if}
</div>

<style>
  .stack {
    --gap: 0.4em;
  }

  .letters {
    font-size: 13pt;
    word-spacing: 0.15em;
  }

  .cluster {
    column-gap: 1.25em;
  }

  .boxes {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    align-items: center;
  }

  .box {
    width: 1.75em;
    height: 1.9em;
    border: 1px solid;
    border-radius: 2px;
  }

  .line {
    padding-top: 0.4em;
    border-bottom: 1px solid;
  }
</style>
