<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import HostPage from '$lib/quiz/host/HostPage.svelte';
  import { hostMessages } from '$lib/quiz/host/messages.ts';
  import Unavailable from '$lib/quiz/host/Unavailable.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const text = $derived(hostMessages[app.language]);
</script>

{#if data.quiz}
  {#key data.quiz.id}<HostPage quiz={data.quiz} />{/key}
{:else}
  <Unavailable title={text.missing} body={text.missingWhy} />
{/if}
