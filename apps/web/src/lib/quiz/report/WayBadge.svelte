<script lang="ts">
  import type { QuizWay } from '@worldcraft/core/quiz';
  import Icon from '$lib/ui/Icon.svelte';
  import { wayIcons } from './icons.ts';

  const { way }: { way: QuizWay } = $props();
</script>

<span class={way}><Icon path={wayIcons[way]} size="62%" /></span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--badge, 2.75rem);
    height: var(--badge, 2.75rem);
    border-radius: 28%;
    color: var(--soot);
  }

  .live {
    background: var(--gold);
  }

  .friends {
    background: var(--rose);
  }

  .homework {
    background: var(--aqua);
  }

  .teams {
    background: var(--mint);
  }
</style>
