<script lang="ts">
  import { ANONYMOUS } from '@worldcraft/core/players';
  import { app } from '$lib/app.svelte.ts';
  import type { CurrentGame } from './current-game.svelte.ts';
  import { dialogMessages } from './dialog-messages.ts';
  import type { Blocked } from './opened.ts';
  import { playerIdsOf } from './opening.ts';

  /** Stands in for a game that cannot be played here, and asks what to do. */
  const { blocked, current }: { blocked: Blocked; current: CurrentGame } = $props();
  const text = $derived(dialogMessages[app.language]);
  const ids = $derived('foreign' in blocked ? playerIdsOf(blocked.foreign) : []);
  const owners = $derived([ANONYMOUS, ...app.players].filter(({ id }) => ids.includes(id)));
</script>

<div class="panel stack" role="alert">
  <h2 tabindex="-1" {@attach (heading) => heading.focus()}>
    {#if 'refused' in blocked}
      {blocked.refused[app.language]}
    {:else if 'removed' in blocked}
      {text.removed(blocked.removed)}
    {:else}
      {text.foreign(owners.map((owner) => app.labelOf(owner)))}
    {/if}
  </h2>
  <div class="cluster">
    {#each owners as owner (owner.id)}
      <button
        class="button primary"
        onclick={async () => {
          await app.choose(owner);
          current.reopen();
        }}
      >
        {text.playAs(app.labelOf(owner))}
      </button>
    {/each}
    <button class="button" onclick={() => current.start()}>
      {'refused' in blocked ? text.ordinary : text.newGameAs(app.labelOf(app.player))}
    </button>
  </div>
</div>

<style>
  .panel {
    max-width: 34rem;
    margin: 1.5rem auto;
    overflow-wrap: anywhere;
  }
</style>
