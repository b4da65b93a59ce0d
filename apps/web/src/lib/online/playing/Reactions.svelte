<script lang="ts">
  import {
    onlineMessages,
    type OnlineRoom,
    REACTION_EMOJI,
    REACTIONS,
  } from '@worldcraft/core/online';
  import { app } from '$lib/app.svelte.ts';
  import { appearance, changeAppearance } from '$lib/storage/appearance.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { roomMessages } from '../messages.ts';

  /** All that one player can say to another. One that was sent comes back as a bubble. */
  const { id, room }: { id: string; room: OnlineRoom } = $props();
  const text = $derived(roomMessages[app.language]);
</script>

<div {id} class="panel" popover="auto" role="group" aria-label={text.reactions}>
  {#each REACTIONS as reaction (reaction)}
    <button class="button quiet" popovertarget={id} onclick={() => room.react(reaction)}>
      <span aria-hidden="true">{REACTION_EMOJI[reaction]}</span>
      {onlineMessages[app.language].reactions[reaction]}
    </button>
  {/each}
  <button
    class="button mute"
    aria-pressed={appearance.muted}
    onclick={() => changeAppearance({ muted: !appearance.muted })}
  >
    <Icon path={appearance.muted ? icons.check : icons.mute} />{text.mute}
  </button>
</div>

<style>
  :popover-open {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    inset: auto 0 0.5rem;
    width: min(22rem, 100vw - 1rem);
    padding: 0.5rem 0.65rem 0.75rem;
    border: 1.5px solid var(--edge);
    color: inherit;
  }

  .quiet {
    flex-direction: column;
    gap: 0.15rem;
    justify-content: start;
    padding: 0.5rem 0;
    font-size: 0.8125rem;
  }

  span {
    font: 2rem var(--emoji);
  }

  .mute {
    grid-column: 1 / -1;
    margin-top: 0.35rem;
    font-size: 0.875rem;
  }

  /* Under the tools, which are then beside the title. */
  @media (width >= 60rem) and (height > 30rem) {
    :popover-open {
      inset: 7.5rem max(1.5rem, 50vw - 32.5rem) auto auto;
    }
  }
</style>
