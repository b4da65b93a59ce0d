<script lang="ts">
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import type { UnsavedPack } from './left-work.ts';
  import Notice from './Notice.svelte';
  import { savingMessages } from './saving-messages.ts';

  /** The way back to work that the list of packs cannot show. */
  const { packs }: { packs: readonly UnsavedPack[] } = $props();
  const text = $derived(savingMessages[app.language]);
</script>

{#each packs as { id, name } (id)}
  <Notice message={text.unsaved(name)}>
    <a class="button primary" href={resolve(`/packs/edit/?pack=${id}`)}>{text.open}</a>
  </Notice>
{/each}
