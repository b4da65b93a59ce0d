<script lang="ts">
  import {
    describeRematch,
    onlineMessages,
    type OnlineRoom,
    type OnlineSession,
    type RoomState,
  } from '@worldcraft/core/online';
  import { onMount, untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import type { GameUi } from '$lib/games/index.ts';
  import { GameState } from '$lib/table/game-state.svelte.ts';
  import GameTable from '$lib/table/GameTable.svelte';
  import TableFrame from '$lib/table/TableFrame.svelte';
  import { commonTools, type Tool } from '$lib/table/tools.ts';
  import Title from '$lib/ui/Title.svelte';
  import { updates } from '$lib/updates.svelte.ts';
  import ChangePlayer from '../ChangePlayer.svelte';
  import { onlineIcons } from '../icons.ts';
  import Later from '../Later.svelte';
  import { roomMessages } from '../messages.ts';
  import OtherDevice from '../OtherDevice.svelte';
  import { share } from '../share.ts';
  import { chime } from './chime.ts';
  import Clocks from './Clocks.svelte';
  import Reactions from './Reactions.svelte';
  import Rivals from './Rivals.svelte';

  interface Props {
    room: OnlineRoom;
    now: RoomState;
    session: OnlineSession;
    ui: GameUi;
  }

  /** One game of a room, at the same table as a local one. */
  const { room, now, session, ui }: Props = $props();
  const id = $props.id();
  const table = untrack(() => new GameState(session));
  const { module } = table.session;
  const text = $derived(roomMessages[app.language]);
  const shared = $derived(onlineMessages[app.language]);
  const name = $derived(module.listing.name[app.language]);
  const { seat, info, present, link } = $derived(now);
  const { toAct, outcome } = $derived(table.snapshot);
  const limit = $derived(info?.clock ?? Number(table.info.options.seconds ?? 0));
  const isMyTurn = $derived(seat !== null && toAct.includes(seat));
  const rematch = $derived(describeRematch(now, app.language));
  /** What waits for this player, for the tab's title. */
  const call = $derived(
    isMyTurn ? shared.standings.turn('') : seat !== null && !rematch.asked && rematch.note,
  );
  const isCalled = $derived(Boolean(call || outcome));
  const reminder = $derived(`${shared.reminder(name)} ${now.url}`);
  let dialog: 'rules' | 'resign' | 'reminder' | undefined = $state();

  const ownTools: Tool[] = $derived([
    { label: text.react, icon: onlineIcons.smile, popover: id },
    {
      label: text.remind,
      icon: onlineIcons.bell,
      use: () => share(reminder) || (dialog = 'reminder'),
      disabled: !toAct.some((each) => each !== seat && !present[each]),
    },
  ]);
  const tools = $derived([
    ...(seat === null ? [] : ownTools),
    ...commonTools(table, (opened) => (dialog = opened)),
  ]);

  onMount(() => void updates.watch());

  // What was pressed behind a move that had to wait would be played in a position nobody had seen.
  $effect(() => {
    void link;
    table.dropWaitingSteps();
  });

  // On show, the table sounds each move itself.
  $effect(() => {
    if (isCalled && document.hidden) untrack(chime);
  });

  $effect(() => {
    if (outcome && dialog === 'resign') dialog = undefined;
  });

  function close(): void {
    dialog = undefined;
  }
</script>

{#snippet clocks()}<Clocks {table} {now} {limit} />{/snippet}

<Title text={call ? `● ${call} · ${name}` : name} />
<TableFrame name={module.listing.name} trouble={undefined} {tools}>
  {#snippet players()}<Rivals {table} {now} />{/snippet}

  <GameTable {table} {ui} clocks={limit > 0 ? clocks : undefined}>
    {#snippet ending(record)}
      <Later loading={import('./OnlineEnding.svelte')}>
        {#snippet children({ default: OnlineEnding })}
          <OnlineEnding {room} {now} {table} {record} />
        {/snippet}
      </Later>
    {/snippet}
  </GameTable>

  {#snippet foot()}
    <div class="cluster">
      {#if seat !== null}
        <Reactions {id} {room} />
        <OtherDevice {room} />
      {/if}
      <ChangePlayer />
      {#if dialog}
        <Later loading={import('../dialogs/index.ts')}>
          {#snippet children({ ReminderDialog, ResignDialog, RulesDialog })}
            {#if dialog === 'rules'}
              <RulesDialog {module} {ui} onclose={close} />
            {:else if dialog === 'resign'}
              <ResignDialog {table} isTimed={limit > 0} onclose={close} />
            {:else}
              <ReminderDialog {reminder} onclose={close} />
            {/if}
          {/snippet}
        </Later>
      {/if}
    </div>
  {/snippet}
</TableFrame>

<style>
  .cluster {
    z-index: 1;
    grid-column: 1;
    gap: 0 0.5rem;
    justify-content: center;
  }
</style>
