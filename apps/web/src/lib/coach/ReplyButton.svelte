<script lang="ts">
  import type { Advice } from '@worldcraft/core/coach';
  import { app } from '$lib/app.svelte.ts';

  const { reply, onclick }: { reply: Advice['replies'][number]; onclick: () => void } = $props();
  const label = $derived(reply.label[app.language]);
</script>

{#if reply.marks}
  {const { blacks, whites } = $derived(reply.marks)}
  <button type="button" class="button marks" aria-label={label} title={label} {onclick}>
    {#each { length: blacks + whites }, peg (peg)}<i class={{ black: peg < blacks }}
      ></i>{:else}0{/each}
  </button>
{:else}
  <button type="button" class="button" {onclick}>{label}</button>
{/if}

<style>
  .button {
    padding-inline: 0.6em;
    font-size: 0.875rem;
  }

  /* The board's own wood, on which black and white show in either theme. */
  .marks {
    gap: 0.15rem;
    background: var(--maple);
    color: var(--soot);
  }

  i {
    width: 0.8rem;
    height: 0.8rem;
    border: 1px solid var(--soot);
    border-radius: 50%;
    background: #fff;
  }

  .black {
    background: var(--soot);
  }
</style>
