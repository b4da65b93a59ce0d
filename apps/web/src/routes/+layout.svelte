<script lang="ts">
  import '$lib/styles/tokens.css';
  import '$lib/styles/base.css';
  import { onMount } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import { appearance } from '$lib/storage/appearance.svelte.ts';
  import Header from '$lib/ui/Header.svelte';
  import Notices from '$lib/ui/Notices.svelte';
  import { updates } from '$lib/updates.svelte.ts';
  import type { LayoutProps } from './$types';

  const { children }: LayoutProps = $props();

  $effect.pre(() => {
    const root = document.documentElement;
    root.lang = app.language;
    root.dataset.theme = appearance.theme ?? '';
    root.dataset.world = String(app.standing?.world ?? '');
  });

  onMount(() => void updates.watch());
</script>

<div class="room">
  <a class="skip button" href="#content">{app.text.skip}</a>
  <Header />
  <main id="content" tabindex="-1">
    <Notices />
    {@render children()}
  </main>
</div>

<style>
  .room {
    max-width: 68rem;
    margin: 0 auto;
    padding: 0 var(--gutter) 1rem;
  }

  .skip {
    position: absolute;
    z-index: 1;
    top: -5rem;
  }

  .skip:focus {
    top: 0.5rem;
  }
</style>
