<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fit } from './fit.ts';

  /** Takes the room that is left in a column, and shrinks its text until all of it shows. */
  const { children }: { children: Snippet } = $props();
</script>

<div class="box">
  <div class="content" data-fitted {@attach fit}>{@render children()}</div>
</div>

<style>
  .box {
    display: flex;
    flex: 1 1 var(--fitted-basis, 0px);
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .content {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.7em;
    justify-content: center;
    font-size: calc(1em * var(--fit, 1));
  }
</style>
