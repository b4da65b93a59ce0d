<script lang="ts">
  import { onlineMessages, type OnlineRoom } from '@worldcraft/core/online';
  import { app } from '$lib/app.svelte.ts';
  import Modal from '$lib/ui/Modal.svelte';
  import Trouble from '../Trouble.svelte';
  import Codes from './Codes.svelte';
  import { roomDialogMessages } from './messages.ts';
  import Sendable from './Sendable.svelte';

  const { room, onclose }: { room: OnlineRoom; onclose: () => void } = $props();
  const text = $derived(roomDialogMessages[app.language]);
  const shared = $derived(onlineMessages[app.language]);
  const offering = $derived(room.offerSeat());
</script>

<Modal title={shared.otherDevice} {onclose}>
  {#await offering}
    <p>{shared.connecting}</p>
  {:then offer}
    {#if offer.ok}
      <p>{text.seatHow}</p>
      <Codes url={offer.value.url} code={offer.value.code} />
      <Sendable label={text.link} value={offer.value.url} />
      <p class="muted">{shared.transferNote}</p>
    {:else}
      <Trouble problem={offer.problem} />
    {/if}
  {/await}
</Modal>
