<script lang="ts">
  import { formatAnswer } from '@worldcraft/core/questions';
  import { app } from '$lib/app.svelte.ts';
  import RichText from '$lib/questions/RichText.svelte';
  import type { Exercise } from './exercises.ts';
  import { worksheetMessages } from './messages.ts';

  const { exercise }: { exercise: Exercise } = $props();
  const text = $derived(worksheetMessages[app.language]);
</script>

{#snippet list(answers: readonly (string | undefined)[], between: string)}
  {#each answers as answer, index (index)}{index > 0 ? between : ''}<RichText
      text={answer ?? ''}
    />{/each}
{/snippet}

<div>
  {#if 'word' in exercise}
    {exercise.word}
  {:else}
    {#if exercise.type === 'poll'}
      {text.unmarked}
    {:else if 'correct' in exercise}
      {const right = $derived([exercise.correct].flat())}
      <strong>{right.map(formatAnswer).join(exercise.type === 'order' ? ', ' : ' + ')}</strong>
      ({@render list(
        right.map((index) => exercise.answers[index]),
        '; ',
      )})
    {:else}
      <strong>{@render list(exercise.answers, ' / ')}</strong>
      {#if exercise.type === 'number' && exercise.tolerance > 0}
        ± {exercise.tolerance.toLocaleString(app.language, { maximumSignificantDigits: 15 })}
      {/if}
    {/if}
    {#if exercise.explanation}<p><RichText text={exercise.explanation} /></p>{/if}
  {/if}
</div>

<style>
  p {
    font-size: 9.5pt;
  }
</style>
