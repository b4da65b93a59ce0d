<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import type { GameState } from './game-state.svelte.ts';
  import { tableMessages } from './messages.ts';

  /** Enough for a listener to hear a whole run of the computer's shots. */
  const KEPT = 12;

  const { table, prompt, silent }: { table: GameState; prompt: string; silent: boolean } = $props();
  const log = $derived(table.snapshot.log.slice(-KEPT));
</script>

<!-- Each move is announced here and nowhere else. Only the latest is on show. -->
<div class={['commentary', { silent, refused: table.problem }]}>
  <div
    class={{ 'visually-hidden': silent }}
    role="log"
    aria-label={tableMessages[app.language].moves}
  >
    {#each log as event, index (table.snapshot.log.length - log.length + index)}
      <p class={{ 'visually-hidden': index < log.length - 1 }}>
        {table.narrator.tell(event)}
      </p>
    {/each}
  </div>
  <div role="alert">
    {#key table.problem}
      {#if table.problem}<p class="problem">{table.narrator.explain(table.problem)}</p>{/if}
    {/key}
  </div>
  {#if prompt}<p id="prompt" class="prompt">
      {prompt}
    </p>{/if}
</div>

<style>
  .commentary {
    position: relative;
    display: grid;
    align-content: center;
    min-height: 2.75rem;
    line-height: 1.3;
    text-align: center;
  }

  .silent {
    min-height: 1.4rem;
  }

  [role='log'] {
    color: var(--muted);
  }

  .prompt,
  .problem {
    font-weight: 700;
  }

  .refused > :not([role='alert']) {
    opacity: 0;
  }

  /* It takes no room of its own, so that a long reason does not move the board under a finger. */
  .problem {
    position: absolute;
    z-index: 2;
    inset: auto 0 0;
    display: grid;
    place-content: center;
    width: fit-content;
    min-height: 100%;
    margin: 0 auto;
    padding: 0.15rem 0.75rem;
    border-radius: var(--radius);
    background: var(--bad-soft);
    color: var(--bad);
    font-size: clamp(0.875rem, 3vw, 1rem);
  }
</style>
