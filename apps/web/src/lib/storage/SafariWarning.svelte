<script module lang="ts">
  import { BrowserStore, PROGRESS, progressListeners } from './browser-store.ts';

  const store = new BrowserStore();
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { safariMessages } from './safari-messages.ts';
  import { readItem, writeItem } from './web-storage.ts';

  /** Warns that Safari erases a site's data, from when there is some to lose until it is dismissed. */
  const KEY = 'worldcraft.safari-warning';

  const text = $derived(safariMessages[app.language]);
  let hasProgress = $state(false);
  let dismissed = $state(readItem('local', KEY) !== undefined);

  function dismiss(): void {
    dismissed = true;
    document.getElementById('content')?.focus({ preventScroll: true });
    writeItem('local', KEY, 'dismissed');
  }

  async function findProgress(): Promise<void> {
    const keys = await Promise.all(PROGRESS.map((collection) => store.keys(collection)));
    hasProgress ||= keys.some(({ length }) => length > 0);
  }

  onMount(() => {
    // The Home Screen app is exempt.
    if (dismissed || !app.keepsData || matchMedia('(display-mode: standalone)').matches) return;
    const show = (): void => void (hasProgress = true);
    progressListeners.add(show);
    void app.attempt(findProgress);
    return () => progressListeners.delete(show);
  });
</script>

<div aria-live="polite">
  {#if hasProgress && !dismissed}
    <section class="panel stack" aria-label={text.title}>
      <p><strong>{text.title}.</strong> {text.warning}</p>
      <div class="cluster">
        <a class="button primary" href={resolve('/profile/#backup')}>{text.backUp}</a>
        <button class="button quiet" onclick={dismiss}>{text.dismiss}</button>
      </div>
    </section>
  {/if}
</div>

<style>
  section {
    --gap: 0.5rem;

    margin-block: 0.75rem;
    border: 1.5px solid var(--accent);
  }
</style>
