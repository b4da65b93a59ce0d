<script lang="ts">
  import type { Answered, TriviaView } from '@worldcraft/core/games/trivia';
  import { app } from '$lib/app.svelte.ts';
  import Listen from '$lib/questions/Listen.svelte';
  import QuestionPicture from '$lib/questions/QuestionPicture.svelte';
  import type { BoardTable } from '$lib/table/table.svelte.ts';

  interface Props {
    view: TriviaView;
    answered?: Answered;
    table: BoardTable;
  }

  /** What a question has besides its text: a picture, or a voice. */
  const { view, answered, table }: Props = $props();
  const { picture } = $derived(answered ?? view);
  const id = $derived(picture?.id);
  const data = $derived(id && app.attempt(() => app.arcade.packStore.picture(id)));
</script>

{#if picture}
  {#await data then data}<QuestionPicture description={picture.description} {data} />{/await}
{/if}
{#if view.speech && !answered}
  {#key view.number}<Listen {...view.speech} speaksAtOnce={table.open} />{/key}
{/if}
