<script lang="ts">
  import { coachMessages } from '@worldcraft/core/coach';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import GameReview from '$lib/coach/GameReview.svelte';
  import { coachPageMessages } from '$lib/coach/messages.ts';
  import LinkGuard from '$lib/ui/LinkGuard.svelte';
  import Title from '$lib/ui/Title.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<LinkGuard>
  <Title text={coachMessages[app.language].review} />
  {#if typeof data.reviewed === 'object'}
    {#key data.reviewed.record.id}<GameReview {...data.reviewed} />{/key}
  {:else}
    <div class="panel stack">
      <h1>{coachMessages[app.language].review}</h1>
      <p>{coachPageMessages[app.language].nothing[data.reviewed]}</p>
      <p>
        {#if data.reviewed === 'missing'}
          <a class="button primary" href={resolve('/profile/')}>
            {coachPageMessages[app.language].history}
          </a>
        {:else}
          <a class="button primary" href={resolve('/')}>{coachPageMessages[app.language].games}</a>
        {/if}
      </p>
    </div>
  {/if}
</LinkGuard>
