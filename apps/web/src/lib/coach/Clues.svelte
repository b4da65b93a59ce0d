<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { texts } from './messages.ts';

  interface Props {
    clues: readonly string[];
    /** Rows, from 1, that may be mistyped. */
    suspects: readonly number[];
    onremove: (index: number) => void;
  }

  /** The moves and replies that the solver has been given. */
  const { clues, suspects, onremove }: Props = $props();
  const text = $derived(texts[app.language]);
</script>

<ol>
  {#each clues as clue, index (index)}
    {const suspect = $derived(suspects.includes(index + 1))}
    <li class={{ suspect }}>
      <span class="muted">{index + 1}</span>
      <p>
        <code>{clue}</code>{#if suspect}<strong>{text.suspect}</strong>{/if}
      </p>
      <button
        class="button quiet"
        aria-label={text.remove(index + 1)}
        onclick={() => onremove(index)}
      >
        <Icon path={icons.close} />
      </button>
    </li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    padding-left: 0.5rem;
    border-radius: var(--radius);
  }

  li p {
    display: grid;
    flex: 1;
    line-height: 1.2;
  }

  code {
    font-family: var(--mono);
    overflow-wrap: anywhere;
  }

  .suspect {
    background: var(--bad-soft);
  }

  .suspect strong {
    color: var(--bad);
    font-size: 0.8125rem;
  }
</style>
