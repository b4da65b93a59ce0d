<script lang="ts">
  import {
    type ArcadeSession,
    computerIn,
    DIFFICULTIES,
    difficultyOption,
    type KeptPack,
    NO_PACK,
    type OptionValue,
    tickedCategories,
    withPackFields,
  } from '@worldcraft/core';
  import { chosenRival, type NamedPlayer, rivalField } from '@worldcraft/core/players';
  import { onMount, untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import { isBegun } from '$lib/games/saved.ts';
  import Modal from '$lib/ui/Modal.svelte';
  import type { Setup } from './setups.ts';
  import OptionField from './OptionField.svelte';
  import { texts } from './texts.ts';

  interface Props {
    session: ArcadeSession;
    onstart: (setup: Setup) => void;
    onclose: () => void;
  }

  /** The form for a new game, made from the options' schema and filled in from the game in hand. */
  const { session, onstart, onclose }: Props = $props();
  const { record, module } = untrack(() => session);
  const { options: schema, seats, takes } = module.listing;
  const rival = record.players[1];
  const text = $derived(texts[app.language]);

  const options: Record<string, OptionValue> = $state({ ...record.options });
  let vs: OptionValue = $state(rival?.kind === 'person' ? (rival.id ?? 'human') : 'computer');
  let difficulty: OptionValue = $state(computerIn(record.players) ?? difficultyOption.initial);
  let others: readonly NamedPlayer[] = $state.raw([]);
  let packs: readonly KeptPack[] = $state.raw([]);
  const packFields: Record<string, OptionValue> = $state({
    pack: NO_PACK,
    packCategory: record.pack?.categories ?? [],
  });
  const pack = $derived(packs.find(({ id }) => id === packFields.pack));
  const conflict = $derived(schema.conflict?.(options)?.[app.language]);

  onMount(() =>
    app.attempt(async () => {
      if (vs !== 'computer')
        difficulty = await app.arcade.settings.difficulty(app.player.id, record.game);
      others = (await app.arcade.roster.all()).filter(({ id }) => id !== app.player.id);
      if (takes) packs = (await app.arcade.library.all()).filter(({ kind }) => kind === takes);
      packFields.pack = packs.find(({ name }) => name === record.pack?.name)?.id ?? NO_PACK;
    }),
  );

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (conflict) return;
    onstart({
      options: $state.snapshot(options),
      pack,
      packCategories: tickedCategories(pack, packFields.packCategory),
      rival: chosenRival(others, vs),
      difficulty: DIFFICULTIES.find((each) => each === difficulty),
    });
  }
</script>

<Modal title={text.newGame} {onclose}>
  <form class="stack" onsubmit={start}>
    {#if seats > 1}
      <OptionField option={rivalField(others)} bind:value={vs} />
      {#if vs === 'computer'}<OptionField option={difficultyOption} bind:value={difficulty} />{/if}
    {/if}
    {#each Object.entries(withPackFields(schema.fields, packs, pack)) as [name, option] (name)}
      {const values = $derived(name in packFields ? packFields : options)}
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
