<script lang="ts">
  import { onMount } from 'svelte';
  import { page } from '$app/state';
  import ClassMarks from '$lib/quiz/report/ClassMarks.svelte';
  import { Library } from '$lib/quiz/report/library.svelte.ts';

  const library = new Library();
  const { quizzes, isStale } = $derived(library);
  const name = $derived(page.url.searchParams.get('name') ?? '');

  onMount(() => library.follow());
</script>

{#if quizzes}{#key name}<ClassMarks {name} {quizzes} {isStale} />{/key}{/if}
