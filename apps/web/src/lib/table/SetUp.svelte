<script lang="ts">
  import { type ArcadeSession, NO_PACK, SetUpForm } from '@worldcraft/core';
  import { onMount, untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import { isBegun } from '$lib/games/saved.ts';
  import Modal from '$lib/ui/Modal.svelte';
  import type { Setup } from './setups.ts';
  import OptionField from './OptionField.svelte';
  import { texts } from './messages.ts';

  interface Props {
    session: ArcadeSession;
    onstart: (setup: Setup) => void;
    onclose: () => void;
  }

  /** The form for a new game, made from the options' schema and filled in from the game in hand. */
  const { session, onstart, onclose }: Props = $props();
  const { record } = untrack(() => session);
  const rival = record.players[1];
  const text = $derived(texts[app.language]);

  const bare = new SetUpForm(record.game);
  let form = $state.raw(bare);
  const values = $state(bare.initialValues());
  Object.assign(values, record.options, { packCategory: record.pack?.categories ?? [] });
  if (rival?.kind === 'person') values.vs = rival.id ?? 'human';
  else if (rival) values.difficulty = rival.difficulty;
  const conflict = $derived(form.conflict(values)?.[app.language]);

  onMount(() =>
    app.attempt(async () => {
      if (rival?.kind === 'person')
        values.difficulty = await app.arcade.settings.difficulty(app.player.id, record.game);
      form = await SetUpForm.open(app.arcade, record.game, app.player);
      values.pack = form.packs.find(({ name }) => name === record.pack?.name)?.id ?? NO_PACK;
    }),
  );

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (!conflict) onstart(form.request($state.snapshot(values)));
  }
</script>

<Modal title={text.newGame} {onclose}>
  <form class="stack" onsubmit={start}>
    {#each Object.entries(form.fields(values)) as [name, option] (name)}
      <OptionField {option} bind:value={values[name]} />
    {/each}
    {#if conflict}<p class="conflict" role="alert">{conflict}</p>{/if}
    {#if isBegun(record) && !record.outcome}<p class="muted">{text.kept}</p>{/if}
    <button class="button primary" aria-disabled={conflict !== undefined}>{text.start}</button>
  </form>
</Modal>

<style>
  form {
    --gap: 0.85rem;
  }

  .conflict {
    color: var(--bad);
    font-weight: 700;
  }
</style>
