<script lang="ts">
  import { explainServerProblem, readInvitation } from '@worldcraft/core/online';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import Field from '$lib/ui/Field.svelte';
  import { roomPath } from '../address.ts';
  import { codeMessages } from './code-messages.ts';

  const NOT_A_CODE = { code: 'not-a-code', params: {} };

  const { typed }: { typed: string } = $props();
  const text = $derived(codeMessages[app.language]);
  let value = $state(untrack(() => typed));
  let isRefused = $state(untrack(() => typed !== ''));

  /** A server on this computer puts its network's address in links, and the seat is not kept there. */
  async function isHere(server: string, code: string): Promise<boolean> {
    if (server === location.origin) return true;
    const seats = await (await import('../listing/seats.ts')).readSeats();
    return seats.some((seat) => seat.code === code && seat.url.startsWith(`${server}/`));
  }

  async function open(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const invitation = readInvitation(value);
    isRefused = !invitation;
    if (!invitation) return;
    const { server, code, transfer } = invitation;
    if (server === undefined || (await isHere(server, code)))
      await goto(resolve(roomPath(code, transfer)));
    else location.assign(server + roomPath(code, transfer));
  }
</script>

<form aria-live="polite" onsubmit={open}>
  <Field
    label={text.codeOrLink}
    autocapitalize="characters"
    problems={isRefused ? [explainServerProblem(NOT_A_CODE, app.language)] : []}
    oninput={() => (isRefused = false)}
    bind:value
  />
  <button class="button primary">{text.open}</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: start;
  }

  /* Level with the field, under its label. */
  button {
    margin-top: calc(1.45rem + 0.4rem);
  }
</style>
