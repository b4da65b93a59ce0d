<script lang="ts">
  import type { ReadPack } from '@worldcraft/content/packs';
  import { explainPackName, type StoredPack, type PackNameProblem } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Preview from './Preview.svelte';
  import { packPageMessages } from './messages.ts';

  interface Props {
    pack: ReadPack;
    suggestedName: string;
    onkept: (pack: StoredPack) => void;
    oncancel: () => void;
  }

  /** A file that has been read: what is in it, and the name to keep it under. */
  const { pack, suggestedName, onkept, oncancel }: Props = $props();
  const text = $derived(packPageMessages[app.language]);
  let name = $derived(suggestedName);
  let problem: PackNameProblem | undefined = $state.raw();
  let replacing: StoredPack | undefined = $state.raw();

  async function keep(replace: boolean): Promise<void> {
    const kept = await app.attempt(() => app.arcade.packStore.add({ ...pack, name }, { replace }));
    if (kept?.ok) onkept(kept.value);
    else problem = kept?.problem;
  }

  async function askToReplace(): Promise<void> {
    const found = await app.attempt(async () => ({ old: await app.arcade.packStore.find(name) }));
    replacing = found?.old;
    // Another tab may have removed it meanwhile.
    if (found && !found.old) await keep(false);
  }

  function send(event: SubmitEvent): void {
    event.preventDefault();
    void keep(false);
  }
</script>

<form class="stack" onsubmit={send}>
  <h2 tabindex="-1" {@attach (heading) => heading.focus()}>
    {text.size[pack.kind](pack.items.length)}
  </h2>
  <Preview {pack} />
  <div aria-live="polite">
    <Field
      label={text.name}
      problems={problem ? [explainPackName(problem, app.language)] : []}
      oninput={() => (problem = undefined)}
      bind:value={name}
    />
  </div>
  <div class="cluster">
    <button class="button primary">{text.keep}</button>
    {#if problem?.code === 'pack-name-taken'}
      <button type="button" class="button" onclick={askToReplace}>{text.replace}</button>
    {/if}
    <button type="button" class="button" onclick={oncancel}>{app.text.cancel}</button>
  </div>
</form>

{#if replacing}
  <Confirm
    action={text.replace}
    question={text.replaceQuestion(replacing, { ...pack, name })}
    onconfirm={() => keep(true)}
    onclose={() => (replacing = undefined)}
  />
{/if}
