<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import type { Lack } from './lack.ts';
  import { lackMessages } from './lack-messages.ts';

  const { lack }: { lack: Lack } = $props();
</script>

<p role="alert">{lackMessages[app.language][lack]}</p>

<style>
  p {
    padding: 0.7rem 0.85rem;
    border-left: 4px solid var(--gold);
    border-radius: 0.5rem;
    background: color-mix(in srgb, var(--gold) 16%, var(--surface));
    text-align: start;
  }
</style>
