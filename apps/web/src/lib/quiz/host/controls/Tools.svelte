<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import type { Tool } from './tools.ts';

  /** A row of icons. On the projector, each names itself and its key when it is pointed at. */
  const { tools, hasKeys = false }: { tools: readonly Tool[]; hasKeys?: boolean } = $props();
</script>

{#each tools as tool (tool.key)}
  <button
    class="button quiet"
    aria-label={tool.label}
    aria-pressed={tool.isOn}
    aria-disabled={tool.isOff}
    aria-keyshortcuts={hasKeys ? tool.key : undefined}
    title={hasKeys ? undefined : tool.label}
    onclick={() => tool.isOff || tool.use()}
  >
    <Icon path={tool.icon} size="1.35em" />
    {#if hasKeys}<span class="tip">{tool.label} <kbd>{tool.key}</kbd></span>{/if}
  </button>
{/each}

<style>
  .tip {
    position: absolute;
    bottom: 100%;
    left: 0;
    display: none;
    padding: 0.4em 0.8em;
    border-radius: 0.6em;
    background: var(--soot);
    color: var(--chalk);
    white-space: nowrap;
    pointer-events: none;
  }

  button {
    position: relative;
    z-index: 2;
  }

  button:focus-visible .tip {
    display: block;
  }

  @media (hover: hover) {
    button:hover:not([aria-disabled='true']) .tip {
      display: block;
    }
  }

  kbd {
    margin-left: 0.4em;
    color: var(--gold);
    font-family: var(--mono);
  }
</style>
