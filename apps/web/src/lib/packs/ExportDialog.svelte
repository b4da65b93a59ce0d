<script lang="ts">
  import { EXPORT_FORMATS, type ExportFormat } from '@worldcraft/content/packs';
  import type { Pack } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import Chips from '$lib/ui/Chips.svelte';
  import Modal from '$lib/ui/Modal.svelte';
  import Callout from './Callout.svelte';
  import SaveButton from './SaveButton.svelte';
  import { packPageMessages } from './messages.ts';
  import { savePack } from './saving.ts';

  const { pack, onclose }: { pack: Pack; onclose: () => void } = $props();
  const text = $derived(packPageMessages[app.language]);
  const hasPictures = $derived(
    pack.kind === 'questions' && pack.items.some((item) => item.picture),
  );
  const drafts = $derived(pack.drafts?.length ?? 0);
  let format: ExportFormat = $derived(hasPictures ? 'json' : 'xlsx');
</script>

<Modal title={text.exportTitle(pack.name)} {onclose}>
  <Chips
    label={text.format}
    choices={EXPORT_FORMATS.map((value) => ({ value, label: text.formats[value] }))}
    isOn={(value) => value === format}
    onpick={(value) => (format = value)}
  />
  <p aria-live="polite">
    {text.aboutFormats[format]}
    {#if hasPictures && format !== 'json'}<strong>{text.losesPictures}</strong>{/if}
  </p>
  {#if drafts > 0}<Callout><p>{text.draftsStay(drafts)}</p></Callout>{/if}
  {#key format}
    <SaveButton look="primary" label={text.download} save={() => savePack(pack, format)} />
  {/key}
</Modal>
