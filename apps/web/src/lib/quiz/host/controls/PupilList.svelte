<script lang="ts">
  import { fold } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import Field from '$lib/ui/Field.svelte';
  import { hostMessages } from '../messages.ts';
  import type { Controls } from './controls.svelte.ts';
  import { controlMessages } from './messages.ts';
  import PupilRow from './PupilRow.svelte';

  const SEARCH_FROM = 12;
  const MOST_ROWS = 100;

  /** Everyone who has joined. The class may be looking, so it has no scores. */
  const { controls }: { controls: Controls } = $props();
  const text = $derived(controlMessages[app.language]);
  const shared = $derived(hostMessages[app.language]);
  const roster = $derived(controls.now.roster);
  const away = $derived(
    controls.info.way === 'live' ? controls.players.filter(({ present }) => !present).length : 0,
  );
  let search = $state('');
  let openSeat: number | undefined = $state();
  const found = $derived(
    roster
      .filter(({ seat, name }) => seat === openSeat || fold(name).includes(fold(search.trim())))
      .sort((a, b) => a.name.localeCompare(b.name, app.language, { numeric: true })),
  );
</script>

{#if away > 0}<p class="muted">{text.awayCount(away, controls.players.length)}</p>{/if}
{#if roster.length >= SEARCH_FROM}
  <Field label={text.search} bind:value={search} oninput={() => (openSeat = undefined)} />
{/if}
{#if found.length === 0}
  <p class="muted">{roster.length > 0 ? text.notFound : text.nobody}</p>
{:else}
  <ul>
    {#each found.slice(0, MOST_ROWS) as pupil (pupil.seat)}
      <PupilRow
        {controls}
        {pupil}
        isOpen={pupil.seat === openSeat}
        ontoggle={() => (openSeat = pupil.seat === openSeat ? undefined : pupil.seat)}
      />
    {/each}
  </ul>
  {#if found.length > MOST_ROWS}<p class="muted">{shared.more(found.length - MOST_ROWS)}</p>{/if}
{/if}
