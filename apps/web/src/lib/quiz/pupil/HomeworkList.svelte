<script lang="ts">
  import { type QuizSeat, recentHomework } from '@worldcraft/core/quiz';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { roomPath } from '$lib/online/address.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { describeDue } from './due-messages.ts';
  import { homeworkMessages } from './homework-messages.ts';
  import { writeTabSeat } from './tab-seat.ts';

  /** The ways back to the player's homework: only what is still to do, or what is over too. */
  const { onlyOpen = false }: { onlyOpen?: boolean } = $props();
  const text = $derived(homeworkMessages[app.language]);

  function isOpen({ done, info }: QuizSeat): boolean {
    return !done && (info?.due ?? 0) > Date.now();
  }

  async function read(playerId: string): Promise<QuizSeat[]> {
    const seats = await app.attempt(() => recentHomework(app.arcade, playerId, Date.now()));
    return seats?.filter((seat) => !onlyOpen || isOpen(seat)) ?? [];
  }
</script>

{#await read(app.player.id) then seats}
  {#if seats.length > 0}
    <section class="panel stack">
      <h2>{text.title}</h2>
      <ul class="stack">
        {#each seats as seat (seat.id)}
          <li>
            <a
              class={{ open: isOpen(seat) }}
              href={resolve(roomPath(seat.code))}
              onclick={() => writeTabSeat(seat, seat)}
            >
              <span>
                <strong>{seat.info?.title || seat.code} · <bdi>{seat.name}</bdi></strong>
                <small>
                  {seat.done ? text.done : describeDue(seat.info?.due ?? 0, app.language)}
                </small>
              </span>
              <Icon path={seat.done ? icons.check : icons.next} />
            </a>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{/await}

<style>
  section {
    --gap: 0.5rem;
  }

  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.4rem 0.6rem;
    border: 1.5px solid var(--line);
    border-radius: var(--radius);
    color: inherit;
    line-height: 1.25;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: var(--muted);
    font-size: 0.875rem;
  }

  .open {
    border-color: var(--accent);
  }

  .open small {
    color: var(--accent);
    font-weight: 700;
  }
</style>
