<script lang="ts">
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import Title from '$lib/ui/Title.svelte';
  import { hostMessages } from './messages.ts';
  import ReportLink from './ReportLink.svelte';

  /** Stands in for a quiz that cannot be shown. With its `id`, it leads to the stored report. */
  const { title, body, id }: { title: string; body: string; id?: string } = $props();
</script>

<Title text={title} />
<div class="panel stack">
  <div class="stack" role="status">
    <h1>{title}</h1>
    <p>{body}</p>
  </div>
  <div class="cluster">
    {#if id}<ReportLink {id} />{/if}
    <a class="button" href={resolve('/quiz/')}>{hostMessages[app.language].quizzes}</a>
  </div>
</div>

<style>
  .panel {
    max-width: 36rem;
    margin: 8vh auto 0;
  }
</style>
