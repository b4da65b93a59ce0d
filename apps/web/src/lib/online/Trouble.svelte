<script lang="ts">
  import type { Problem } from '@worldcraft/core';
  import { explainOnlineProblem } from '@worldcraft/core/online';
  import { app } from '$lib/app.svelte.ts';

  const { problem }: { problem: Problem | undefined } = $props();
</script>

{#key problem}
  {#if problem}<p role="alert">{explainOnlineProblem(problem, app.language)}</p>{/if}
{/key}

<style>
  p {
    flex: 1 0 100%;
    color: var(--bad);
    font-weight: 700;
  }
</style>
