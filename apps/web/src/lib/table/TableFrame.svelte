<script lang="ts">
  import type { Localised } from '@worldcraft/core';
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { tableMessages } from './messages.ts';
  import type { Tool } from './tools.ts';

  interface Props {
    name: Localised;
    trouble: Localised | undefined;
    tools: readonly Tool[];
    /** The line under the game's name. */
    players: Snippet;
    children: Snippet;
    /** What comes after the tools. */
    foot: Snippet;
  }

  /** What goes round a game, here or online: its name, who plays it, and the tools. */
  const { name, trouble, tools, players, children, foot }: Props = $props();
</script>

<div class="game-room">
  <div class="top">
    <a class="button quiet" href={resolve('/')} aria-label={app.text.menu} title={app.text.menu}>
      <Icon path={icons.back} />
    </a>
    <div class="heading">
      <h1>{name[app.language]}</h1>
      {@render players()}
    </div>
  </div>
  {#if trouble}<p class="trouble" role="alert">{trouble[app.language]}</p>{/if}

  {@render children()}

  {#if tools.length > 0}
    <div class="tools" role="group" aria-label={tableMessages[app.language].tools}>
      {#each tools as tool (tool.icon)}
        <button
          class="button quiet"
          aria-disabled={tool.disabled ?? false}
          aria-pressed={tool.pressed}
          popovertarget={tool.popover}
          onclick={() => tool.disabled || tool.use?.()}
        >
          <Icon path={tool.icon} />{tool.label}
        </button>
      {/each}
    </div>
  {/if}

  {@render foot()}
</div>

<style>
  .game-room {
    position: relative;
  }

  .top {
    display: flex;
    align-items: center;
    margin-left: -0.5rem;
  }

  .heading {
    min-width: 0;
  }

  h1 {
    font-size: clamp(1.25rem, 3vw, 1.625rem);
  }

  .trouble {
    color: var(--bad);
    font-weight: 700;
    text-align: center;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin-top: 0.65rem;
  }

  .tools .button {
    flex: 1 1 auto;
    max-width: 4.5rem;
    min-width: 2.25rem;
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.3rem 0;
    font-size: 0.75rem;
    line-height: 1.1;
    white-space: normal;
  }

  .tools :global(svg) {
    font-size: 1rem;
  }

  /* Seven do not fit one row, and two even rows look better than a straggler. */
  @media (width < 22rem) {
    .tools:has(> :nth-child(7)) .button {
      flex-basis: 25%;
    }
  }

  /* With room to spare, the tools sit beside the title and leave the height to the board. */
  @media (width >= 60rem) and (height > 30rem) {
    .top {
      margin-right: 31.5rem;
    }

    .tools {
      position: absolute;
      top: 0;
      right: 0;
      width: 31.5rem;
      justify-content: end;
      margin: 0;
    }

    .tools .button {
      flex-basis: 4.5rem;
    }
  }

  /* On a phone on its side, all but the board goes in a column under the header. */
  @media (height <= 30rem) and (width >= 40rem) {
    .game-room {
      display: grid;
      /* The rows: title, trouble, commentary, ending and tools. */
      grid-template: repeat(4, auto) 1fr / var(--side-width) minmax(0, 1fr);
      column-gap: 0.75rem;
    }

    .top,
    .trouble,
    .tools {
      z-index: 1;
      grid-column: 1;
    }

    .top {
      grid-row: 1;
      margin-top: 3.125rem;
    }

    h1 {
      font-size: 1.0625rem;
    }

    .trouble {
      grid-row: 2;
    }

    .tools {
      grid-row: 5;
      align-self: start;
      margin-top: 0.25rem;
    }

    .tools .button {
      flex-basis: 33%;
    }

    .tools:has(> :nth-child(7)) .button {
      flex-basis: 25%;
    }
  }
</style>
