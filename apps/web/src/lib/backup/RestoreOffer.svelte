<script lang="ts">
  import {
    askAboutMatch,
    type Backup,
    backupMessages,
    describeMatches,
    describeRestoration,
    previewRestore,
    type Restoration,
  } from '@worldcraft/core/backup';
  import { app } from '$lib/app.svelte.ts';
  import Chips from '$lib/ui/Chips.svelte';
  import Modal from '$lib/ui/Modal.svelte';
  import { backupPanelMessages } from './messages.ts';

  interface Props {
    backup: Backup;
    /** With everyone who may be two people kept apart. */
    preview: Restoration;
    onconfirm: (join: readonly string[]) => void;
    onclose: () => void;
  }

  const { backup, preview, onconfirm, onclose }: Props = $props();
  const text = $derived(backupPanelMessages[app.language]);
  const { twoPeople, onePerson } = $derived(backupMessages[app.language]);
  const questions = $derived(preview.matches?.filter(({ doubtful }) => doubtful) ?? []);
  let join: readonly string[] = $state.raw([]);
  let revised: Restoration | undefined = $state.raw();
  const shown = $derived(revised ?? preview);

  async function answer(id: string, isOnePerson: boolean): Promise<void> {
    const chosen = [...join.filter((each) => each !== id), ...(isOnePerson ? [id] : [])];
    join = chosen;
    const next = await app.attempt(() => previewRestore(app.arcade, backup, { join: chosen }));
    if (join === chosen) revised = next;
  }

  function confirm(): void {
    onconfirm(join);
    onclose();
  }
</script>

<Modal title={text.restore} {onclose}>
  {#each questions as match (match.inBackup.id)}
    <Chips
      label={askAboutMatch(match, app.language)}
      choices={[
        { value: false, label: twoPeople },
        { value: true, label: onePerson },
      ]}
      isOn={(value) => value === join.includes(match.inBackup.id)}
      onpick={(value) => answer(match.inBackup.id, value)}
    />
  {/each}
  <div class="stack" aria-live="polite">
    <p>{describeRestoration(shown, app.language, { preview: true })} {text.nothingLost}</p>
    {#each describeMatches(shown, app.language) as sentence, index (index)}<p>{sentence}</p>{/each}
  </div>
  <div class="cluster">
    <button class="button primary" onclick={confirm}>{text.restore}</button>
    <button class="button" onclick={onclose}>{app.text.cancel}</button>
  </div>
</Modal>
