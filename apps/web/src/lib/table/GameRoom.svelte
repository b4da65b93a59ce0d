<script lang="ts">
  import type { ArcadeSession } from '@worldcraft/core';
  import { onMount, untrack } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { app } from '$lib/app.svelte.ts';
  import type { GamePage } from '$lib/games/page.ts';
  import Rules from '$lib/games/Rules.svelte';
  import { isBegun } from '$lib/games/saved.ts';
  import { changeAppearance, appearance } from '$lib/storage/appearance.svelte.ts';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import Modal from '$lib/ui/Modal.svelte';
  import GameTable from './GameTable.svelte';
  import { gameInProgress, namedGame, newGame, putAway, queryOf } from './opening.ts';
  import { linkedSetup, type Setup, setupOf } from './setups.ts';
  import Scoreline from './Scoreline.svelte';
  import SetUp from './SetUp.svelte';
  import { Table } from './table.svelte.ts';
  import { texts } from './messages.ts';

  /** A game's page: one table after another, and the tools round them. */
  const { game, module, ui }: GamePage = $props();
  const text = $derived(texts[app.language]);
  let table: Table | undefined = $state.raw();
  let dialog: 'rules' | 'options' | 'resign' | undefined = $state();
  let trouble: 'badLink' | 'badDeal' | 'longDeal' | 'failed' | undefined = $state();
  /** The friend's deal that the page was opened with. */
  let code: string | null = $state(null);
  let dealing = false;
  let gone = false;

  async function sit(next: () => Promise<ArcadeSession | undefined>): Promise<void> {
    if (dealing) return;
    dealing = true;
    try {
      if (table) await putAway(table.session);
      const session = await next();
      if (!session) return;
      if (gone) await putAway(session);
      else table = new Table(session);
    } catch (error) {
      trouble = 'failed';
      throw error;
    } finally {
      dealing = false;
    }
  }

  function onclose(): void {
    dialog = undefined;
  }

  function start(setup: Setup): void {
    dialog = trouble = undefined;
    void sit(() => newGame(game, setup));
  }

  const invitations = (): Promise<typeof import('$lib/challenges/invitation.ts')> =>
    import('$lib/challenges/invitation.ts');

  /** The game that the address asks for. Nothing, if it has led to another page. */
  async function addressed(query: URLSearchParams): Promise<ArcadeSession | undefined> {
    code = query.get('deal');
    const named = await namedGame(game, query.get('game'));
    if (named) return named;
    if (query.has('daily')) return (await invitations()).openDaily(game);
    if (code !== null) {
      const session = await (await invitations()).openDeal(game, code);
      if (session !== null) return session;
      trouble = (await invitations()).dealTrouble(code);
    }
    const setup = await linkedSetup(game, query);
    if (setup === null) trouble = 'badLink';
    return setup ? newGame(game, setup) : gameInProgress(game);
  }

  onMount(() => {
    void sit(() => addressed(new URLSearchParams(location.search)));
    return () => {
      gone = true;
      if (table) void putAway(table.session);
    };
  });

  // The address names this tab's game, so that a reload comes back to it and not to another tab's.
  const search = $derived(table?.snapshot && queryOf(table.session.record, code));
  $effect(() => {
    if (search)
      untrack(() => replaceState(resolve(`/play/${page.params.game ?? game}/?${search}`), {}));
  });

  // Questions and words are dealt in one language, so a game that has not begun is dealt again.
  $effect(() => {
    const record = untrack(() => table?.session.record);
    if (app.language === record?.language || !record || isBegun(record)) return;
    if (record.origin === 'link') return;
    const redeal = async (): Promise<ArcadeSession | undefined> =>
      record.origin === 'daily'
        ? (await invitations()).openDaily(game)
        : newGame(game, await setupOf(record));
    void untrack(() => sit(redeal));
  });
</script>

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

<div class="game">
  <div class="top">
    <a class="button quiet" href={resolve('/')} aria-label={app.text.menu} title={app.text.menu}>
      <Icon path={icons.back} />
    </a>
    <div class="heading">
      <h1>{module.listing.name[app.language]}</h1>
      {#if table}<Scoreline {table} />{/if}
    </div>
  </div>
  {#if trouble}<p class="trouble" role="alert">{text[trouble]}</p>{/if}

  {#if table}
    {const { session, snapshot } = $derived(table)}
    {#key table}<GameTable
        {table}
        {ui}
        onagain={(difficulty) =>
          sit(() => app.arcade.again(session.record, app.language, difficulty))}
        onretry={() => sit(() => app.arcade.retry(session.record))}
      />{/key}

    <div class="tools" role="group" aria-label={text.tools}>
      {#if module.game.hints}{@render tool(
          text.hint,
          icons.bulb,
          () => table?.hint(),
          table.open && !snapshot.hinted,
        )}{/if}
      {#if module.game.undoable}{@render tool(
          text.undo,
          icons.undo,
          () => table?.undo(),
          snapshot.canUndo,
        )}{/if}
      {@render tool(text.options, icons.sliders, () => (dialog = 'options'))}
      {@render tool(text.rules, icons.help, () => (dialog = 'rules'))}
      {@render tool(
        text.ascii,
        icons.prompt,
        () => changeAppearance({ ascii: !appearance.ascii }),
        true,
        appearance.ascii,
      )}
      {@render tool(text.resign, icons.flag, () => (dialog = 'resign'), !snapshot.outcome)}
    </div>

    {#if dialog === 'options'}
      <SetUp {session} onstart={start} {onclose} />
    {:else if dialog === 'rules'}
      <Modal title={app.text.rules} {onclose}>
        <Rules {module} {ui} />
        {#if appearance.ascii}<p>{module.texts[app.language].notation}</p>{/if}
      </Modal>
    {:else if dialog === 'resign'}
      <Confirm
        action={text.resign}
        question={text.resignQuestion}
        onconfirm={() => table?.resign()}
        {onclose}
      />
    {/if}
  {/if}
</div>

<style>
  .game {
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
    justify-content: center;
    margin-top: 0.65rem;
  }

  .tools .button {
    flex: 0 1 4.5rem;
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.3rem 0;
    font-size: clamp(0.625rem, 3.1vw, 0.75rem);
    white-space: nowrap;
  }

  .tools :global(svg) {
    font-size: 1rem;
  }

  /* With room to spare, the tools sit beside the title and leave the height to the board. */
  @media (width >= 60rem) {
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
  }
</style>
