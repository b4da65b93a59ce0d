<script lang="ts">
  import type { Picture } from '@worldcraft/core/questions';
  import { app } from '$lib/app.svelte.ts';
  import QuestionPicture from '$lib/questions/QuestionPicture.svelte';

  const props: Picture = $props();
  // Through a derived value, the picture is read again only when it is another one.
  const id = $derived(props.id);
</script>

{#await app.attempt(() => app.arcade.packStore.picture(id)) then data}
  <QuestionPicture description={props.description} {data} />
{/await}
