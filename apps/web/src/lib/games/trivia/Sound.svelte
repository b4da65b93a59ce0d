<script lang="ts">
  import type { TriviaTypes } from '@worldcraft/core/games/trivia';
  import { app } from '$lib/app.svelte.ts';
  import { questionMessages } from '$lib/questions/messages.ts';
  import type { BoardProps } from '$lib/table/table.svelte.ts';

  /** The voice of a dictation, for as long as its word is being asked. */
  const { view, table }: BoardProps<TriviaTypes> = $props();
</script>

{#if view.speech && table.open}
  {const { text, language } = $derived(view.speech)}
  {#await import('./SpokenWord.svelte') then { default: SpokenWord }}
    {#key view.number}<SpokenWord
        {text}
        {language}
        hasClue={view.question !== ''}
        info={table.session.info}
      />{/key}
  {:catch}
    <p role="alert">{questionMessages[app.language].failed}</p>
  {/await}
{/if}
