<script lang="ts">
  import { NO_PACK, type OptionValue, SetUpForm } from '@worldcraft/core';
  import { onMount, untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import Field from '$lib/ui/Field.svelte';
  import Modal from '$lib/ui/Modal.svelte';
  import { dialogMessages } from './dialog-messages.ts';
  import type { GameState } from './game-state.svelte.ts';
  import OptionField from './OptionField.svelte';
  import type { Setup } from './setups.ts';

  interface Props {
    table: GameState;
    onstart: (setup: Setup) => void;
    onclose: () => void;
  }

  /** The form for a new game, made from the options' schema and filled in from the game in hand. */
  const { table, onstart, onclose }: Props = $props();
  const { game, options, pack, players } = untrack(() => table.info);
  const own = players.find((each) => each.kind === 'person' && each.id === app.player.id);
  const rival = players.find((each) => each !== own);
  const text = $derived(dialogMessages[app.language]);

  const bare = new SetUpForm(game, [], [], app.player);
  let form = $state.raw(bare);
  const values: Record<string, OptionValue> = $state({
    ...bare.initialValues(),
    ...options,
    packCategory: pack?.categories ?? [],
    playerName: (own?.kind === 'person' && own.name) || '',
    ...(rival?.kind === 'computer' && { difficulty: rival.difficulty }),
    ...(rival?.kind === 'person' && {
      vs: rival.id ?? 'human',
      rivalName: (rival.id === null && rival.name) || '',
    }),
  });
  const conflict = $derived(form.conflict(values)?.[app.language]);

  onMount(() =>
    app.attempt(async () => {
      if (rival?.kind === 'person')
        values.difficulty = await app.arcade.settings.difficulty(app.player.id, game);
      form = await SetUpForm.open(app.arcade, game, app.player);
      values.pack = form.packs.find(({ name }) => name === pack?.name)?.id ?? NO_PACK;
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
      {#each name === 'vs' ? Object.entries(form.nameFields(values)) : [] as [field, label] (field)}
        <Field
          label={label[app.language]}
          autocapitalize="words"
          bind:value={() => String(values[field]), (typed) => (values[field] = typed)}
        />
      {/each}
    {/each}
    {#if conflict}<p class="conflict" role="alert">{conflict}</p>{/if}
    {#if table.isBegun && !table.snapshot.outcome}<p class="muted">{text.kept}</p>{/if}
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
