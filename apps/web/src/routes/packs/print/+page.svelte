<script lang="ts">
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { worksheetMessages } from '$lib/packs/worksheet/messages.ts';
  import PrintPage from '$lib/packs/worksheet/PrintPage.svelte';
  import Title from '$lib/ui/Title.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const text = $derived(worksheetMessages[app.language]);
</script>

{#if data.pack && data.pack.items.length > 0}
  <PrintPage pack={data.pack} />
{:else}
  <Title text={text.title} />
  <div class="panel stack">
    <h1>{text.title}</h1>
    <p>{data.pack ? text.empty : text.missing}</p>
    <a class="button primary" href={resolve('/packs/')}>{text.back}</a>
  </div>
{/if}

<style>
  .panel {
    justify-items: start;
  }
</style>
