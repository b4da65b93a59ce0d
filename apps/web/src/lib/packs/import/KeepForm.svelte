<script lang="ts">
  import { packToKeep } from '@worldcraft/content/packs';
  import {
    explainPackName,
    type PackNameProblem,
    type StoredPack,
    suggestPackName,
  } from '@worldcraft/core';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { packPageMessages } from '../messages.ts';
  import { importing, type Preview } from './importing.svelte.ts';
  import { importMessages } from './messages.ts';
  import { nameIdeas } from './outcome.ts';

  interface Props {
    preview: Preview;
    taken: readonly string[];
    onkept: (pack: StoredPack) => void;
  }

  const { preview, taken, onkept }: Props = $props();
  const text = $derived(importMessages[app.language]);
  const page = $derived(packPageMessages[app.language]);
  const { pack, source } = $derived(preview);
  const name = $derived(importing.name ?? suggestName());
  let problem: PackNameProblem | 'not-stored' | undefined = $state.raw();
  let replacing: StoredPack | undefined = $state.raw();
  let isKeeping = $state(false);
  const isBusy = $derived(isKeeping || importing.pending !== undefined);
  let thenEdit = false;

  function suggestName(): string {
    const ideas = [...nameIdeas(pack), text.unnamed[pack.kind]];
    // A file that comes again is likely meant to replace its pack, so its name is not numbered.
    return source.fileName === undefined
      ? suggestPackName([source.packName ?? '', ...ideas], taken)
      : suggestPackName([source.fileName.replace(/\.[^.]*$/, ''), ...ideas]);
  }

  async function keep(replace: boolean): Promise<void> {
    if (isBusy) return;
    isKeeping = true;
    const from = source;
    const kept = await app.attempt(() =>
      app.arcade.packStore.add(packToKeep(pack, name), { replace }),
    );
    if (!kept?.ok) {
      [problem, isKeeping] = [kept?.problem ?? 'not-stored', false];
      return;
    }
    const query = new URLSearchParams({ pack: kept.value.id }).toString();
    if (thenEdit) await goto(resolve(`/packs/edit/?${query}`));
    else onkept(kept.value);
    importing.finish(from);
  }

  async function askToReplace(): Promise<void> {
    const found = await app.attempt(async () => ({ old: await app.arcade.packStore.find(name) }));
    replacing = found?.old;
    // Another tab may have removed it meanwhile.
    if (found && !found.old) await keep(false);
  }

  function send(event: SubmitEvent): void {
    event.preventDefault();
    if (!isBusy) thenEdit = event.submitter?.dataset.edit !== undefined;
    void keep(false);
  }

  function rename(typed: string): void {
    [importing.name, problem] = [typed, undefined];
  }

  function explain(trouble: NonNullable<typeof problem>): string {
    return trouble === 'not-stored' ? text.notStored : explainPackName(trouble, app.language);
  }
</script>

<form class="stack keep-form" onsubmit={send}>
  <div aria-live="polite">
    <Field
      label={text.name}
      problems={problem ? [explain(problem)] : []}
      bind:value={() => name, rename}
    />
  </div>
  <div class="cluster">
    {#if pack.items.length > 0}
      <button class="button primary" aria-disabled={isBusy}>{text.keep}</button>
    {/if}
    <button
      class={['button', { primary: pack.items.length === 0 }]}
      aria-disabled={isBusy}
      data-edit
    >
      {pack.skipped.length > 0 ? text.keepAndMend : text.keepAndEdit}
    </button>
    {#if typeof problem === 'object' && problem.code === 'pack-name-taken'}
      <button type="button" class="button" onclick={askToReplace}>{page.replace}</button>
    {/if}
  </div>
</form>

{#if replacing}
  <Confirm
    action={page.replace}
    question={page.replaceQuestion(replacing, { ...pack, name })}
    onconfirm={() => keep(true)}
    onclose={() => (replacing = undefined)}
  />
{/if}

<style>
  form {
    --gap: 0.4rem;

    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }

  /* Where there is room, it stays in sight however long the preview is. */
  @media (width >= 52rem) and (height >= 36rem) {
    form {
      position: sticky;
      bottom: 0;
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: start;
      column-gap: 0.75rem;
      margin-bottom: -0.5rem;
      padding-block: 0.5rem;
      background: var(--surface);
      box-shadow: 0 -14px 14px -12px light-dark(#5b3d1466, #000);
    }

    /* Level with the field, below its label. */
    .cluster {
      margin-top: 1.85rem;
    }

    :global(:root:has(.keep-form)) {
      scroll-padding-bottom: 8rem;
    }
  }
</style>
