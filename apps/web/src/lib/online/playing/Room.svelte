<script lang="ts">
  import type { OnlineRoom } from '@worldcraft/core/online';
  import { onMount, untrack } from 'svelte';
  import { loadGameUi } from '$lib/games/index.ts';
  import { noteScreenChange } from '$lib/ui/press-guard.ts';
  import { updates } from '$lib/updates.svelte.ts';
  import Doorway from '../entering/Doorway.svelte';
  import Later from '../Later.svelte';
  import { chime } from './chime.ts';
  import LinkStatus from './LinkStatus.svelte';
  import OnlineTable from './OnlineTable.svelte';

  /** A phone that was away for longer than this may have a socket that only seems alive. */
  const NAP_MS = 5000;

  /** A room from inside: its lobby, and then one game after another. */
  const { room, onwatch }: { room: OnlineRoom; onwatch: () => void } = $props();
  let now = $state.raw(untrack(() => room.state));
  const { info, session, closed, link } = $derived(now);
  const game = $derived(info?.game);
  const loadingUi = $derived(game && loadGameUi(game));
  let hiddenAt = 0;

  onMount(() =>
    room.subscribe((next) => {
      const isNewGame = now.info !== null && next.session !== now.session;
      if (isNewGame || next.closed !== now.closed) noteScreenChange({ unprompted: true });
      if (isNewGame) chime();
      now = next;
    }),
  );

  $effect(() => {
    if (closed?.code === 'protocol' || info?.round === 0) void updates.watch();
  });

  function followVisibility(): void {
    if (document.hidden) hiddenAt = Date.now();
    else if (link === 'lost' || Date.now() - hiddenAt > NAP_MS) room.reconnect();
  }
</script>

<!-- Going offline may leave a server on the same computer within reach, so that is tried too. -->
<svelte:window ononline={() => room.reconnect()} onoffline={() => room.reconnect()} />
<svelte:document onvisibilitychange={followVisibility} />

{#if closed}
  {const canWatch = $derived(['seat-moved', 'room-full'].includes(closed.code))}
  <Doorway problem={closed} onwatch={canWatch ? onwatch : undefined} />
{:else if !info || !loadingUi}
  <Doorway lack={link === 'lost' ? 'connection' : undefined} />
{:else}
  <LinkStatus {now} />
  {#if session}
    <Later loading={loadingUi}>
      {#snippet children(ui)}
        {#key session}<OnlineTable {room} {now} {session} {ui} />{/key}
      {/snippet}
    </Later>
  {:else}
    <Later loading={import('../inviting/Lobby.svelte')}>
      {#snippet children({ default: Lobby })}<Lobby {room} {now} {info} />{/snippet}
    </Later>
  {/if}
{/if}
