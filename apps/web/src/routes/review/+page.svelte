<script lang="ts">
  import { coachMessages } from '@worldcraft/core/coach';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import GameReview from '$lib/coach/GameReview.svelte';
  import { texts } from '$lib/coach/messages.ts';
  import LinkGuard from '$lib/ui/LinkGuard.svelte';
  import Title from '$lib/ui/Title.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<LinkGuard>
  <Title text={coachMessages[app.language].review} />
  {#if data.reviewed}
    {#key data.reviewed.record.id}<GameReview {...data.reviewed} />{/key}
  {:else}
    <div class="panel stack">
      <h1>{coachMessages[app.language].review}</h1>
      <p>{texts[app.language].missing}</p>
      <p><a class="button primary" href={resolve('/profile/')}>{texts[app.language].history}</a></p>
    </div>
  {/if}
</LinkGuard>
