<script lang="ts" module>
  import type { Localised } from '@worldcraft/core';

  /** Well above the longest that the site makes: a solver's, with every cell of a sea shot. */
  const LONGEST_QUERY = 4000;

  const texts: Localised<{ title: string; body: string }> = {
    es: {
      title: 'Este enlace es demasiado largo',
      body: `Después del «?» caben ${LONGEST_QUERY} caracteres como máximo. Pide que te lo envíen de nuevo.`,
    },
    en: {
      title: 'This link is too long',
      body: `The most is ${LONGEST_QUERY} characters after the "?". Ask for it to be sent again.`,
    },
  };
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { page } from '$app/state';
  import { app } from '$lib/app.svelte.ts';
  import MessagePage from './MessagePage.svelte';

  /** Goes round whatever reads the address, so that one too long is refused unread. */
  const { children }: { children: Snippet } = $props();
</script>

{#if page.url.search.slice(1).length > LONGEST_QUERY}
  <MessagePage {...texts[app.language]} command="414" />
{:else}
  {@render children()}
{/if}
