<script lang="ts">
  import type { Reveal, SpreadRow } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { optionColour } from '../../parts/options.ts';
  import Shape from '../../parts/Shape.svelte';
  import { showMessages } from './messages.ts';

  /** A bar for each option. An order has too many ways to be wrong, so it has just two. */
  const { reveal }: { reveal: Reveal } = $props();
  const text = $derived(showMessages[app.language]);
  const isOrder = $derived(reveal.key.type === 'order');
  const rows: readonly SpreadRow[] = $derived(
    isOrder
      ? [
          { given: text.right, count: reveal.right, right: true },
          { given: text.wrong, count: reveal.answered - reveal.right, right: false },
        ]
      : reveal.spread,
  );
  const most = $derived(Math.max(1, ...rows.map(({ count }) => count)));
</script>

<ul aria-label={text.spread}>
  {#each rows as { given, count, right }, index (index)}
    {const verdict = $derived(right ? 'var(--mint)' : 'var(--coral)')}
    <li class={{ wrong: right === false }} style:--colour={isOrder ? verdict : optionColour(index)}>
      <span class="label">
        {#if !isOrder}<Shape {index} />{/if}{given}
      </span>
      <span class="column" style:--share={count / most}>
        <strong>
          {#if right}<Icon path={icons.check} size="0.8em" />{/if}{count}
        </strong>
        <span class="bar"></span>
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: 1.3 1 0;
    gap: 0.5em;
    justify-content: center;
    min-height: 8.5em;
  }

  li {
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
    gap: 0.2em;
    max-width: 8em;
    color: var(--colour);
  }

  .label,
  strong {
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
    font-size: 1.3em;
    font-weight: 700;
  }

  .column {
    display: flex;
    flex: 1;
    flex-direction: column;
  }

  /* It takes the part of the column that the bar leaves. */
  .column::before {
    flex: 1 1 0;
    content: '';
  }

  strong {
    color: var(--chalk);
    font: 700 1.9em/1.15 var(--display);
  }

  .bar {
    flex: calc(var(--share) / (1.001 - var(--share))) 0 0.25em;
    border-radius: 0.5em 0.5em 0.12em 0.12em;
    background: var(--colour);
    transform-origin: bottom;
    animation: grow 0.9s cubic-bezier(0.2, 0.8, 0.3, 1) backwards;
  }

  .wrong .bar {
    opacity: 0.45;
  }

  @keyframes grow {
    from {
      scale: 1 0;
    }
  }
</style>
