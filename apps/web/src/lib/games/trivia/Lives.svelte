<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { triviaMessages } from './messages.ts';

  /** A heart for each life, or one heart and their number where they would not fit. */
  const { left, total }: { left: number; total: number } = $props();
  const MOST_HEARTS = 5;
  const HEART = 'M12 20C2 13 2 5 7.5 5c2 0 3.5 1 4.5 3 1-2 2.5-3 4.5-3C22 5 22 13 12 20z';
</script>

<span class="lives" role="img" aria-label={triviaMessages[app.language].lives(left, total)}>
  {#each { length: total > MOST_HEARTS ? 1 : total }, heart (heart)}
    <span class={{ full: heart < left }}><Icon path={HEART} /></span>
  {/each}
  {#if total > MOST_HEARTS}×{left}{/if}
</span>

<style>
  .lives {
    display: flex;
    flex: none;
    align-items: center;
    margin-right: 0.35rem;
    font-family: var(--mono);
  }

  .full :global(path) {
    fill: currentcolor;
  }
</style>
