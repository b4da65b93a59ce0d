<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A message about saving, with what can be done about it. */
  const { message, children }: { message: string; children: Snippet } = $props();
</script>

<div class="notice" {@attach (notice) => notice.scrollIntoView({ block: 'nearest' })}>
  <p>{message}</p>
  <div class="cluster">{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    margin-block: 0.35rem 0.5rem;
    padding: 0.5rem 0.75rem 0.6rem;
    border: 1.5px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
  }

  p {
    flex: 1 1 18rem;
  }
</style>
