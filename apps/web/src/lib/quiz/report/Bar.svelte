<script lang="ts">
  import type { Verdict } from './columns.ts';

  /** Only a picture of a number that is written beside it. `share` is from 0 to 1. */
  const { share, verdict }: { share: number; verdict?: Verdict } = $props();
</script>

<span class={verdict} style:--share="{100 * share}%"></span>

<style>
  span {
    --fill: var(--seat-0);

    display: block;
    height: 0.5rem;
    border-radius: 1rem;
    background: linear-gradient(to right, var(--fill) var(--share), var(--line) var(--share));
  }

  .right {
    --fill: var(--good);
  }

  .wrong {
    --fill: var(--bad);
  }
</style>
