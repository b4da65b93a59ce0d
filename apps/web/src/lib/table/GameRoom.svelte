<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { app } from '$lib/app.svelte.ts';
  import type { GamePage } from '$lib/games/page.ts';
  import { onStoreChange } from '$lib/storage/changes.ts';
  import { icons } from '$lib/ui/icons.ts';
  import { CurrentGame } from './current-game.svelte.ts';
  import Ending from './Ending.svelte';
  import type { GameState } from './game-state.svelte.ts';
  import GameTable from './GameTable.svelte';
  import { tableMessages, tableTexts } from './messages.ts';
  import Scoreline from './Scoreline.svelte';
  import TableFrame from './TableFrame.svelte';
  import { commonTools, type Tool } from './tools.ts';

  /** A game's page: one game after another, and the tools round them. */
  const { game, module, ui, slug }: GamePage & { slug: string } = $props();
  const text = $derived(tableMessages[app.language]);
  const current = untrack(() => new CurrentGame(game, slug));
  const { state: table, blocked, trouble } = $derived(current);
  const isOver = $derived(table?.snapshot.phase === 'over');
  let dialog: 'rules' | 'options' | 'invite' | 'resign' | undefined = $state();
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

  function toolsFor(table: GameState): Tool[] {
    const { hints, undoable } = module.game;
    const { hinted, canUndo } = table.snapshot;
    const hint = { label: text.hint, icon: icons.bulb, use: () => table.hint() };
    const undo = { label: text.undo, icon: icons.undo, use: () => table.undo() };
    return [
      ...(hints ? [{ ...hint, disabled: !table.open || hinted }] : []),
      ...(undoable ? [{ ...undo, disabled: !canUndo }] : []),
      { label: text.invite, icon: icons.invite, use: () => openDialog('invite') },
      { label: text.options, icon: icons.sliders, use: () => openDialog('options') },
      ...commonTools(table, openDialog),
    ];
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

<TableFrame name={module.listing.name} {trouble} tools={table ? toolsFor(table) : []}>
  {#snippet players()}
    {#if table}<Scoreline {table} />{/if}
  {/snippet}

  {#if table}
    {#key table}
      <GameTable {table} {ui}>
        {#snippet ending(record)}
          <Ending
            {table}
            {record}
            onagain={(difficulty) => current.playAgain(record, difficulty)}
            onretry={() => current.retryMisses(record)}
          />
        {/snippet}
      </GameTable>
    {/key}
  {:else if blocked}
    {#await import('./BlockedGame.svelte') then { default: BlockedGame }}
      <BlockedGame {blocked} {current} />
    {/await}
  {/if}

  {#snippet foot()}
    {#if table?.info.pack?.unkept}
      {#await import('./KeepPack.svelte') then { default: KeepPack }}
        {#key table.info.pack.unkept}<KeepPack info={table.info} />{/key}
      {/await}
    {/if}

    {#if table && dialog && dialogs}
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
  {/snippet}
</TableFrame>
