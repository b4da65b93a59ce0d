<script lang="ts">
  import type { Snippet } from 'svelte';
  import { page } from '$app/state';
  import { app } from '$lib/app.svelte.ts';
  import { linkMessages } from './link-messages.ts';
  import MessagePage from './MessagePage.svelte';

  /** Well above the longest that the site makes: a solver's, with every cell of a sea shot. */
  const LONGEST_QUERY = 4000;

  /** Goes round whatever reads the address, so that one too long is refused unread. */
  const { children }: { children: Snippet } = $props();
  const text = $derived(linkMessages[app.language]);
</script>

{#if page.url.search.slice(1).length > LONGEST_QUERY}
  <MessagePage title={text.title} body={text.body(LONGEST_QUERY)} command="414" />
{:else}
  {@render children()}
{/if}
