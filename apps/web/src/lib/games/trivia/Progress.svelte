<script lang="ts">
  import type { TriviaView } from '@worldcraft/core/games/trivia';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';

  /** A step for each question, or a bar for a practice or a long run. */
  const { view, asking }: { view: TriviaView; asking: boolean } = $props();
  /** As many as fit across a phone. */
  const MOST_STEPS = 10;
</script>

{#if view.practice || view.total > MOST_STEPS}
  <div class="progress" aria-hidden="true">
    <span class="right" style:flex-grow={view.run}></span>
    <span class="wrong" style:flex-grow={view.done - view.run}></span>
    <span style:flex-grow={view.total - view.done}></span>
  </div>
{:else if view.total > 1}
  <ol aria-hidden="true">
    {#each { length: view.total }, step (step)}
      {const past = $derived(view.answered[step])}
      <li class={past ? (past.right ? 'right' : 'wrong') : { here: asking && step === view.done }}>
        {#if past}
          <Icon path={past.right ? icons.check : icons.close} size="1em" />
        {:else}
          {step + 1}
        {/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: flex;
    justify-content: space-between;
    background: linear-gradient(var(--line), var(--line)) center / 100% 3px no-repeat;
  }

  li {
    display: grid;
    place-items: center;
    width: clamp(1.6rem, 7.4vmin, 2.25rem);
    aspect-ratio: 1;
    border: 2px solid var(--line);
    border-radius: 50%;
    background: var(--surface);
    color: var(--muted);
    font: 600 0.8125rem/1 var(--mono);
  }

  li.here {
    border-color: var(--ink);
    background: var(--colour);
    color: var(--soot);
  }

  li.right,
  li.wrong {
    border: 0;
    background: var(--good);
    color: var(--on-accent);
    animation: pop var(--slow);
  }

  li.wrong {
    background: var(--bad);
  }

  .progress {
    display: flex;
    height: 0.6rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }

  .progress .right {
    background: var(--good);
  }

  .progress .wrong {
    background: var(--bad);
  }
</style>
