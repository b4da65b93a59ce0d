<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import Later from '../Later.svelte';
  import Room from '../playing/Room.svelte';
  import Doorway from './Doorway.svelte';
  import Invitation from './Invitation.svelte';
  import { Visit } from './visit.svelte.ts';

  /** A room's page for one player. The address may have a code that moves a seat here. */
  const { code, transfer }: { code: string; transfer: string | undefined } = $props();
  const visit = untrack(() => new Visit(code, app.player.id));
  const { room, seen } = $derived(visit);

  onMount(() => {
    void (transfer ? visit.look() : visit.open());
    return () => visit.close();
  });
</script>

{#if room && !transfer}
  {#key room}<Room {room} onwatch={() => visit.watch()} />{/key}
{:else if !seen}
  <Doorway problem={visit.problem} lack={visit.lack} />
{:else if transfer}
  <Later loading={import('./MoveSeat.svelte')}>
    {#snippet children({ default: MoveSeat })}
      <MoveSeat {visit} {seen} {code} {transfer} />
    {/snippet}
  </Later>
{:else}
  <Invitation {visit} {seen} />
{/if}
