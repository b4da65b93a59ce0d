<script lang="ts">
  import type { GameModule } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import type { GameUi } from './index.ts';

  const { module, ui }: { module: GameModule; ui: GameUi } = $props();
</script>

{#each module.texts[app.language].rules as paragraph (paragraph)}<p>{paragraph}</p>{/each}
<ul class="stack">
  {#each ui.how[app.language] as tip (tip)}<li>{tip}</li>{/each}
</ul>

<style>
  ul {
    --gap: 0.5rem;

    padding: 0.85rem 1rem 0.85rem 2.1rem;
    border-radius: var(--radius);
    background: var(--sunken);
    list-style: '> ';
  }

  ::marker {
    color: var(--accent);
    font-family: var(--mono);
  }
</style>
