<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import { updates } from '$lib/updates.svelte.ts';
  import Icon from './Icon.svelte';
  import { icons } from './icons.ts';
</script>

{#snippet closable(message: string, onclick: () => void)}
  <div class="notice">
    <p>{message}</p>
    <button class="button quiet" aria-label={app.text.close} {onclick}>
      <Icon path={icons.close} />
    </button>
  </div>
{/snippet}

<div aria-live="polite">
  {#each app.notices as notice (notice)}
    {@render closable(app.text.storage[notice], () => app.dismiss(notice))}
  {/each}
  {#if app.removedName}
    {@render closable(app.text.removed(app.removedName), () => (app.removedName = null))}
  {/if}
  {#if updates.waiting}
    <div class="notice">
      <p>{app.text.update.ready}</p>
      <button class="button primary" onclick={() => updates.accept()}>
        {app.text.update.accept}
      </button>
      <button
        class="button quiet"
        aria-label={app.text.close}
        onclick={() => (updates.waiting = null)}
      >
        <Icon path={icons.close} />
      </button>
    </div>
  {/if}
</div>

<style>
  .notice {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    margin-bottom: 0.75rem;
    padding: 0.4rem 0.25rem 0.4rem 0.9rem;
    border: 1.5px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
  }

  p {
    flex: 1;
    min-width: 0;
  }

  button {
    flex: none;
  }
</style>
