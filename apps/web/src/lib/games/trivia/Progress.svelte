<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';

  interface Props {
    total: number;
    done: number;
    run: number;
    /** Whether each answer was right. A practice does not know. */
    marks?: readonly boolean[];
    asking: boolean;
  }

  /** A step for each question, or a bar for a practice or a long run. */
  const { total, done, run, marks, asking }: Props = $props();
  /** As many as fit across a phone. */
  const MOST_STEPS = 10;
</script>

{#if !marks || total > MOST_STEPS}
  <div class="progress" aria-hidden="true">
    <span class="right" style:flex-grow={run}></span>
    <span class="wrong" style:flex-grow={done - run}></span>
    <span style:flex-grow={total - done}></span>
  </div>
{:else if total > 1}
  <ol aria-hidden="true">
    {#each { length: total }, step (step)}
      <li
        class={step < done ? (marks[step] ? 'right' : 'wrong') : { here: asking && step === done }}
      >
        {#if step < done}
          <Icon path={marks[step] ? icons.check : icons.close} size="1em" />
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
    width: var(--step, clamp(1.6rem, 7.4vmin, 2.25rem));
    aspect-ratio: 1;
    border: 2px solid var(--line);
    border-radius: 50%;
    background: var(--surface);
    color: var(--muted);
    font: 600 var(--step-text, 0.8125rem) / 1 var(--mono);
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
