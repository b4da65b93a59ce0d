<script lang="ts">
  import type { RoomInfo } from '@worldcraft/core/online';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { roomPath } from '../address.ts';
  import Card from '../Card.svelte';
  import ChangePlayer from '../ChangePlayer.svelte';
  import { handOver } from '../client.ts';
  import { roomDialogMessages } from '../dialogs/messages.ts';
  import Trouble from '../Trouble.svelte';
  import type { Visit } from './visit.svelte.ts';

  interface Props {
    visit: Visit;
    seen: RoomInfo;
    code: string;
    transfer: string;
  }

  /** Brings a seat to this device. It waits for a press, as a chat app may open the link first. */
  const { visit, seen, code, transfer }: Props = $props();
  const text = $derived(roomDialogMessages[app.language]);

  async function move(): Promise<void> {
    await visit.join('', undefined, transfer);
    if (!visit.room) return;
    handOver(visit.room);
    visit.room = undefined;
    await goto(resolve(roomPath(code)), { replaceState: true });
  }
</script>

<Card game={seen.game} lead={seen.names.join(' · ')}>
  <p>{text.moveHere(app.labelOf(app.player))}</p>
  <Trouble problem={visit.problem} />
  {#if visit.problem?.code === 'bad-transfer'}
    <a class="button" href={resolve(roomPath(code))} data-sveltekit-replacestate>{text.toRoom}</a>
  {:else}
    <button class="button primary" aria-disabled={visit.isEntering} onclick={move}>
      {text.continueHere}
    </button>
  {/if}
  {#if app.players.length > 0}<ChangePlayer />{/if}
</Card>

<style>
  p {
    text-align: center;
  }
</style>
