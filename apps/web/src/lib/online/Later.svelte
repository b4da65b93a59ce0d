<script lang="ts" generics="T">
  import { explainServerProblem } from '@worldcraft/core/online';
  import type { Snippet } from 'svelte';
  import { app } from '$lib/app.svelte.ts';

  /** A part that loads on demand, by when the server may be out of reach. */
  const { loading, children }: { loading: Promise<T>; children: Snippet<[T]> } = $props();
</script>

{#await loading then loaded}
  {@render children(loaded)}
{:catch}
  <p role="alert">{explainServerProblem({ code: 'not-loaded', params: {} }, app.language)}</p>
{/await}

<style>
  p {
    color: var(--bad);
    font-weight: 700;
    text-align: center;
  }
</style>
