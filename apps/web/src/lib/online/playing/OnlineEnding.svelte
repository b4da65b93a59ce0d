<script lang="ts">
  import type { Problem, StoredGame } from '@worldcraft/core';
  import { describeRematch, type OnlineRoom, type RoomState } from '@worldcraft/core/online';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import EndPanel from '$lib/table/EndPanel.svelte';
  import type { GameState } from '$lib/table/game-state.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { noteScreenChange } from '$lib/ui/press-guard.ts';
  import Trouble from '../Trouble.svelte';

  interface Props {
    room: OnlineRoom;
    now: RoomState;
    table: GameState;
    record: StoredGame;
  }

  const { room, now, table, record }: Props = $props();
  const { label, note, asked } = $derived(describeRematch(now, app.language));
  let problem: Problem | undefined = $state.raw();

  // The rival's offer changes a button, and moves those after it.
  $effect(() => {
    if (note) noteScreenChange({ unprompted: true });
  });

  async function rematch(): Promise<void> {
    if (!asked) problem = await room.rematch();
  }
</script>

<EndPanel {table} {record}>
  {#if now.seat !== null}
    <button class="button primary" aria-disabled={asked} onclick={rematch}>
      <Icon path={icons.again} />{label}
    </button>
  {/if}
  <a class="button" href={resolve('/')}>{app.text.menu}</a>
  <p class={{ 'visually-hidden': !note }} role="status">{note}</p>
  <Trouble {problem} />
</EndPanel>

<style>
  p {
    contain: inline-size;
    flex: 1 0 100%;
    color: var(--accent);
    font-weight: 700;
  }
</style>
