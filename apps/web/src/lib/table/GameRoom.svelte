<script lang="ts">
  import { sessionMessages } from '@worldcraft/core';
  import { onMount, untrack } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import type { GamePage } from '$lib/games/page.ts';
  import { changeAppearance, appearance } from '$lib/storage/appearance.svelte.ts';
  import { onStoreChange } from '$lib/storage/changes.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { CurrentGame } from './current-game.svelte.ts';
  import GameTable from './GameTable.svelte';
  import { tableMessages, tableTexts } from './messages.ts';
  import Scoreline from './Scoreline.svelte';

  /** A game's page: one game after another, and the tools round them. */
  const { game, module, ui, slug }: GamePage & { slug: string } = $props();
  const text = $derived(tableMessages[app.language]);
  const current = untrack(() => new CurrentGame(game, slug));
  const { state: table, blocked, trouble } = $derived(current);
  const isOver = $derived(table?.snapshot.phase === 'over');
  let dialog: 'rules' | 'options' | 'resign' | undefined = $state();
  let isHidden = $state(document.hidden);
  let dialogs: typeof import('./GameDialog.svelte') | undefined = $state.raw();

  async function openDialog(name: typeof dialog): Promise<void> {
    try {
      dialogs = await import('./GameDialog.svelte');
      dialog = name;
    } catch {
      current.trouble = tableTexts.failed;
    }
  }

  /** A tab that was hidden or frozen may have missed what another one stored. */
  function followVisibility(): void {
    isHidden = document.hidden;
    if (!isHidden) void app.readRoster().then(() => table?.session.refresh());
  }

  afterNavigate(() => current.followAddress());

  onMount(() => {
    current.followAddress();
    const stopListening = onStoreChange((changes) => {
      if (changes.some(({ key }) => key === table?.info.id)) void table?.session.refresh();
    });
    return () => {
      stopListening();
      current.close();
    };
  });

  $effect(() => current.checkGame());

  // A dialog belongs to the game that it was opened over.
  $effect.pre(() => {
    void table;
    dialog = undefined;
  });

  $effect(() => {
    if (isOver && dialog === 'resign') dialog = undefined;
    const [session, covered] = [table?.session, dialog !== undefined || isHidden];
    untrack(() => session?.cover(covered));
  });
</script>

<svelte:window onpopstate={() => current.followAddress()} onpageshow={followVisibility} />
<svelte:document onvisibilitychange={followVisibility} />

{#snippet tool(label: string, path: string, onclick: () => void, enabled = true, pressed?: boolean)}
  <button
    class="button quiet"
    aria-disabled={!enabled}
    aria-pressed={pressed}
    onclick={() => enabled && onclick()}
  >
    <Icon {path} />{label}
  </button>
{/snippet}

<div class="game-room">
  <div class="top">
    <a class="button quiet" href={resolve('/')} aria-label={app.text.menu} title={app.text.menu}>
      <Icon path={icons.back} />
    </a>
    <div class="heading">
      <h1>{module.listing.name[app.language]}</h1>
      {#if table}<Scoreline {table} />{/if}
    </div>
  </div>
  {#if trouble}<p class="trouble" role="alert">{trouble[app.language]}</p>{/if}

  {#if table}
    {const { snapshot, info } = $derived(table)}
    {#key table}<GameTable {table} {ui} {current} />{/key}

    <div class="tools" role="group" aria-label={text.tools}>
      {#if module.game.hints}{@render tool(
          text.hint,
          icons.bulb,
          () => table.hint(),
          table.open && !snapshot.hinted,
        )}{/if}
      {#if module.game.undoable}{@render tool(
          text.undo,
          icons.undo,
          () => table.undo(),
          snapshot.canUndo,
        )}{/if}
      {@render tool(text.options, icons.sliders, () => openDialog('options'))}
      {@render tool(text.rules, icons.help, () => openDialog('rules'))}
      {@render tool(
        text.ascii,
        icons.prompt,
        () => changeAppearance({ ascii: !appearance.ascii }),
        true,
        appearance.ascii,
      )}
      {@render tool(
        info.options.practice ? sessionMessages[app.language].stopPractice : text.resign,
        icons.flag,
        () => openDialog('resign'),
        !isOver,
      )}
    </div>

    {#if info.pack?.unkept}
      {#await import('./KeepPack.svelte') then { default: KeepPack }}
        {#key info.pack.unkept}<KeepPack {info} />{/key}
      {/await}
    {/if}

    {#if dialog && dialogs}
      <dialogs.default
        {dialog}
        {table}
        {ui}
        onstart={(setup) => {
          dialog = undefined;
          current.start(setup);
        }}
        onclose={() => (dialog = undefined)}
      />
    {/if}
  {:else if blocked}
    {#await import('./BlockedGame.svelte') then { default: BlockedGame }}
      <BlockedGame {blocked} {current} />
    {/await}
  {/if}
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

  /* With room to spare, the tools sit beside the title and leave the height to the board. */
  @media (width >= 60rem) and (height > 30rem) {
    .top {
      margin-right: 27rem;
    }

    .tools {
      position: absolute;
      top: 0;
      right: 0;
      width: 27rem;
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
  }
</style>
