<script lang="ts">
  import type { Snippet } from 'svelte';

  const { tone = 'note', children }: { tone?: 'note' | 'good' | 'bad'; children: Snippet } =
    $props();
</script>

<div class={['stack', tone]}>{@render children()}</div>

<style>
  div {
    --gap: 0.5rem;

    padding: 0.7rem 0.85rem;
    border-left: 4px solid var(--gold);
    border-radius: 0.5rem;
    background: color-mix(in srgb, var(--gold) 16%, var(--surface));
    overflow-wrap: anywhere;
  }

  .good {
    border-color: var(--good);
    background: var(--good-soft);
  }

  .bad {
    border-color: var(--bad);
    background: var(--bad-soft);
  }
</style>
