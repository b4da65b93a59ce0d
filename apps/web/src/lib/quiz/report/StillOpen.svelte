<script lang="ts">
  import type { StoredQuiz } from '@worldcraft/core/quiz';
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { hostPath } from '../paths.ts';
  import { isUnderWay, titleOf } from './describing.ts';
  import { listMessages } from './list-messages.ts';

  /** The way back to a lesson that was left by mistake, or else `children`. */
  const { quizzes, children }: { quizzes: readonly StoredQuiz[]; children: Snippet } = $props();
  const quiz = $derived(quizzes.find((each) => each.info.due === null && isUnderWay(each)));
</script>

{#if quiz}
  <p>
    <a href={resolve(hostPath(quiz.id))}>
      {listMessages[app.language].stillOpen(titleOf(quiz, app.language))}
    </a>
  </p>
{:else}
  {@render children()}
{/if}

<style>
  a {
    font-weight: 700;
  }
</style>
