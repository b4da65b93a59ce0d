<script lang="ts">
  import '$lib/styles/tokens.css';
  import '$lib/styles/base.css';
  import { type Component, onMount } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { app } from '$lib/app.svelte.ts';
  import { appearance } from '$lib/storage/appearance.svelte.ts';
  import Header from '$lib/ui/Header.svelte';
  import Notices from '$lib/ui/Notices.svelte';
  import { installPressGuard } from '$lib/ui/press-guard.ts';
  import { updates } from '$lib/updates.svelte.ts';
  import type { LayoutProps } from './$types';

  const { children }: LayoutProps = $props();
  const playing = $derived(page.route.id === '/play/[game]' || page.route.id === '/join');
  let SafariWarning: Component | undefined = $state.raw();

  $effect.pre(() => {
    const root = document.documentElement;
    root.lang = app.language;
    root.dataset.theme = appearance.theme ?? '';
    root.dataset.world = String(app.standing?.world ?? '');
  });

  installPressGuard();

  afterNavigate(() => {
    // A friend's first visit gets its board before the rest of the site is fetched for later.
    if (page.route.id !== '/join' || navigator.serviceWorker?.controller) void updates.watch();
  });

  onMount(async () => {
    // Safari, or any browser on iOS. Chrome and its kin on a Mac name WebKit too.
    if (/(iPhone|iPad|Macintosh).*AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent))
      SafariWarning = (await import('$lib/storage/SafariWarning.svelte')).default;
  });
</script>

<div class="room">
  <a class="skip button" href="#content">{app.text.skip}</a>
  <Header />
  <main id="content" tabindex="-1">
    <Notices />
    {#if !playing}<SafariWarning />{/if}
    {@render children()}
    <!-- Above a game, it would move the board under the player's finger. -->
    {#if playing}<SafariWarning />{/if}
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

  /* On a phone on its side a board needs the whole height, so the header moves beside it. */
  @media (height <= 30rem) and (width >= 40rem) {
    .room:has(:global(.game-room)) > :global(header) {
      position: absolute;
      z-index: 2;
      width: var(--side-width);
    }

    main:has(:global(.game-room)) > :global(:not(.game-room)) {
      margin-left: calc(var(--side-width) + 0.75rem);
    }
  }
</style>
