<script lang="ts">
  import { listingOf, type Problem } from '@worldcraft/core';
  import {
    onlineMessages,
    type OnlineRoom,
    type RoomInfo,
    type RoomState,
  } from '@worldcraft/core/online';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { artOf } from '$lib/games/index.ts';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { isLocalAddress } from '$lib/ui/local-address.ts';
  import Title from '$lib/ui/Title.svelte';
  import ChangePlayer from '../ChangePlayer.svelte';
  import Codes from '../dialogs/Codes.svelte';
  import Sendable from '../dialogs/Sendable.svelte';
  import { roomMessages } from '../messages.ts';
  import OtherDevice from '../OtherDevice.svelte';
  import Terms from '../Terms.svelte';
  import Trouble from '../Trouble.svelte';
  import { invitingMessages } from './messages.ts';

  /** Where the inviter waits, with every way to pass the invitation on. */
  const { room, now, info }: { room: OnlineRoom; now: RoomState; info: RoomInfo } = $props();
  const text = $derived(invitingMessages[app.language]);
  const shared = $derived(onlineMessages[app.language]);
  const { url, code } = $derived(now);
  const address = $derived(new URL(url));
  const game = $derived(listingOf(info.game).name[app.language]);
  const inviter = $derived(info.names[0] ?? '');
  let isCancelling = $state(false);
  let problem: Problem | undefined = $state.raw();

  async function cancel(): Promise<void> {
    problem = await room.cancel();
    if (!problem) await goto(resolve('/'), { replaceState: true });
  }
</script>

<Title text={shared.gameOnline(game)} />
<div class="stack lobby">
  <div class="top">
    <a class="button quiet" href={resolve('/')} aria-label={app.text.menu} title={app.text.menu}>
      <Icon path={icons.back} />
    </a>
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{shared.gameOnline(game)}</h1>
    <img class="thumbnail" src={artOf(info.game)} alt="" />
  </div>

  <div class="panel stack">
    <Sendable label={text.sendIt} value={url} message="{shared.invitation(inviter, game)} {url}" />
    <Codes {url} {code} hint={text.typeAt(`${address.host}/join`)} />
    {#if isLocalAddress(address)}<p class="muted note">{text.local}</p>{/if}
  </div>

  <div class="panel stack">
    <ul class="stack">
      <li class="inviter"><span class="piece"><Icon path={icons.check} /></span>{inviter}</li>
      <li class="muted">
        <span class="piece empty"><Icon path={icons.person} /></span>{shared.waitingForFriend}
      </li>
    </ul>
    <Terms room={info} friend={roomMessages[app.language].terms.friend} />
    <p class="muted note">{text.mayLeave}</p>
    <Trouble {problem} />
    <button class="button" onclick={() => (isCancelling = true)}>{text.cancel}</button>
  </div>

  <div class="cluster"><OtherDevice {room} /><ChangePlayer /></div>
</div>

{#if isCancelling}
  <Confirm
    action={text.cancel}
    question={text.cancelQuestion}
    onconfirm={cancel}
    onclose={() => (isCancelling = false)}
  />
{/if}

<style>
  .lobby {
    --gap: 0.75rem;

    max-width: 54rem;
    margin: 0 auto;
  }

  .top {
    display: flex;
    align-items: center;
    margin-left: -0.5rem;
  }

  h1 {
    flex: 1;
    font-size: clamp(1.25rem, 4vw, 2rem);
  }

  ul {
    --gap: 0.5rem;
  }

  li {
    display: flex;
    gap: 0.65rem;
    align-items: center;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .inviter {
    color: var(--seat-0);
    font-size: 1.125rem;
    font-weight: 700;
  }

  .piece {
    display: grid;
    flex: none;
    place-content: center;
    width: 2.5rem;
    height: 2.5rem;
    border-radius: 50%;
    background: var(--seat-0);
    color: var(--on-accent);
  }

  .empty {
    border: 2px dashed;
    background: none;
    color: var(--seat-1);
    animation: breathe 1.2s ease-in-out infinite alternate;
  }

  .note {
    font-size: 0.875rem;
    line-height: 1.3;
    text-align: center;
  }

  .cluster {
    gap: 0 0.5rem;
    justify-content: center;
  }

  @media (width >= 48rem) {
    .lobby {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
      column-gap: 1.25rem;
      margin-top: 3vh;
    }

    .top,
    .cluster {
      grid-column: 1 / -1;
    }

    .panel {
      align-content: space-between;
    }
  }

  @keyframes breathe {
    to {
      opacity: 0.35;
    }
  }
</style>
