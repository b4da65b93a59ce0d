<script lang="ts">
  import type { RoomInfo } from '@worldcraft/core/online';
  import { app } from '$lib/app.svelte.ts';
  import { termsOf } from './terms.ts';

  /** `friend` is what to call whoever has yet to join. */
  const { room, friend }: { room: RoomInfo; friend: string } = $props();
</script>

<dl>
  {#each termsOf(room, friend, app.language) as [label, value] (label)}
    <div>
      <dt class="muted">{label}:</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    justify-content: center;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  div {
    padding: 0.15rem 0.65rem;
    border-radius: 0.85rem;
    background: var(--sunken);
  }

  dt,
  dd {
    display: inline;
  }

  dd {
    font-weight: 700;
  }
</style>
