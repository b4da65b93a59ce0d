<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import { reportMessages } from '$lib/quiz/report/messages.ts';
  import Report from '$lib/quiz/report/Report.svelte';
  import Sheet from '$lib/quiz/report/Sheet.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const text = $derived(reportMessages[app.language]);
</script>

{#if data.quiz}
  {#key data.quiz.id}<Report stored={data.quiz} />{/key}
{:else}
  <Sheet title={text.missing}><p class="panel">{text.aboutMissing}</p></Sheet>
{/if}
