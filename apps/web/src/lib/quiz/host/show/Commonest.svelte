<script lang="ts">
  import type { Reveal } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import type { Controls } from '../controls/controls.svelte.ts';
  import { showMessages } from './messages.ts';

  /** The commonest typed answers. The host can accept any that is wrong, and take that back. */
  const { controls, number, reveal }: { controls: Controls; number: number; reveal: Reveal } =
    $props();
  const text = $derived(showMessages[app.language]);
  const most = $derived(Math.max(...reveal.spread.map(({ count }) => count)));
</script>

<ul aria-label={text.commonest}>
  {#each reveal.spread as { given, count, right, accepted }, index (index)}
    {const action = $derived(accepted ? text.takeBack : text.accept)}
    <li class={{ right }}>
      <span class="bar" style:width="{(100 * count) / most}%"></span>
      <span class="verdict"><Icon path={right ? icons.check : icons.close} size="0.7em" /></span>
      <bdi title={given}>{given}</bdi>
      <span class="visually-hidden">{right ? text.right : text.wrong}</span>
      {#if !right || accepted}
        <button
          aria-label="{action}: {given}"
          onclick={() =>
            controls.act({ kind: accepted ? 'reject' : 'accept', number, answer: given })}
        >
          {action}
        </button>
      {/if}
      <strong><Icon path={icons.person} size="0.75em" />{count}</strong>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
  }

  li {
    position: relative;
    isolation: isolate;
    display: flex;
    gap: 0.4em;
    align-items: center;
    min-height: 1.9em;
    padding: 0.15em 0.6em;
    overflow: hidden;
    border-radius: 0.45em;
    background: #120d30;
    color: var(--chalk);
    font-weight: 700;
  }

  .bar {
    position: absolute;
    z-index: -1;
    inset: 0 auto 0 0;
    background: #4c3fa0;
    transform-origin: left;
    transition: background-color var(--slow);
    animation: grow 0.9s cubic-bezier(0.2, 0.8, 0.3, 1) backwards;
  }

  .right .bar {
    background: #1c6b3d;
  }

  .verdict {
    padding: 0.15em;
    border-radius: 50%;
    background: var(--coral);
    color: var(--soot);
  }

  .right .verdict {
    background: var(--mint);
  }

  bdi {
    margin-right: auto;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  strong {
    display: flex;
    flex: none;
    gap: 0.15em;
    align-items: center;
    justify-content: end;
    min-width: 2.4em;
    font-size: 0.8em;
  }

  button {
    --focus: var(--aqua);

    flex: none;
    min-height: max(2em, 1.5rem);
    padding: 0 0.8em;
    border: 1.5px solid;
    border-radius: 1em;
    background: #120d30;
    color: var(--gold);
    font-size: max(0.6em, 0.8125rem);
  }

  @keyframes grow {
    from {
      scale: 0 1;
    }
  }
</style>
