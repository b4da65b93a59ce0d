<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import Codes from '$lib/online/dialogs/Codes.svelte';
  import Sendable from '$lib/online/dialogs/Sendable.svelte';
  import { invitingMessages } from '$lib/online/inviting/messages.ts';
  import { joinAddress } from './address.ts';
  import type { Controls } from './controls/controls.svelte.ts';
  import { hostMessages } from './messages.ts';

  /** Every way to pass a quiz on: its link, its QR code and its code. */
  const { controls }: { controls: Controls } = $props();
  const { url, code, view } = $derived(controls.now);
  const { place, isLocal } = $derived(joinAddress(controls.now));
  const text = $derived(hostMessages[app.language]);
  const inviting = $derived(invitingMessages[app.language]);
</script>

<Sendable label={text.link} value={url} message="{text.invitation(controls.title)} {url}" />
<Codes {url} {code} hint={inviting.typeAt(place)} />
{#if view?.locked}<p><strong>{text.locked}</strong></p>{/if}
{#if isLocal}<p class="muted">{inviting.local}</p>{/if}

<style>
  p {
    font-size: 0.875rem;
    line-height: 1.3;
    text-align: center;
  }
</style>
