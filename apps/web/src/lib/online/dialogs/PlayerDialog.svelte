<script lang="ts">
  import {
    ANONYMOUS,
    explainPlayerProblem,
    type Player,
    type PlayerProblem,
  } from '@worldcraft/core/players';
  import { app } from '$lib/app.svelte.ts';
  import Field from '$lib/ui/Field.svelte';
  import Modal from '$lib/ui/Modal.svelte';
  import { roomDialogMessages } from './messages.ts';

  const { onclose }: { onclose: () => void } = $props();
  const text = $derived(roomDialogMessages[app.language]);
  let name = $state('');
  let problems: readonly PlayerProblem[] = $state.raw([]);

  async function choose(player: Player): Promise<void> {
    onclose();
    await app.choose(player);
  }

  /** The newcomer takes over nothing of the guest's, least of all a seat. */
  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const guest = await app.attempt(() => app.arcade.roster.guest(name));
    if (guest?.ok) await choose(guest.value);
    else if (guest) problems = guest.problems;
    else onclose();
  }
</script>

<Modal title={text.who} {onclose}>
  <p class="muted">{text.playerHow}</p>
  <div class="cluster">
    {#each [...app.players, ANONYMOUS] as player (player.id)}
      <button
        class="button"
        aria-pressed={player.id === app.player.id}
        onclick={() => choose(player)}
      >
        {app.labelOf(player)}
      </button>
    {/each}
  </div>
  <form class="stack" onsubmit={add}>
    <Field
      label={text.someoneElse}
      autocapitalize="words"
      problems={problems.map((problem) => explainPlayerProblem(problem, app.language))}
      bind:value={name}
    />
    <button class="button primary">{text.add}</button>
  </form>
</Modal>

<style>
  .cluster {
    overflow-wrap: anywhere;
  }
</style>
