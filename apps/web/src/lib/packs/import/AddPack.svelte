<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import FileButton from '$lib/ui/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import SaveButton from '../SaveButton.svelte';
  import { packIcons } from '../icons.ts';
  import { packPageMessages } from '../messages.ts';
  import { saveTemplate } from '../saving.ts';
  import PasteField from './PasteField.svelte';
  import { importing } from './importing.svelte.ts';

  const KINDS = ['questions', 'words'] as const;
  const FORMATS = ['xlsx', 'csv'] as const;

  /** The ways to begin a pack. `children` tell how a reading is going. */
  const { children }: { children: Snippet } = $props();
  const text = $derived(packPageMessages[app.language]);
  const id = $props.id();

  /** The button is free at once, so that another file can take the place of a slow one. */
  function choose(file: File): Promise<void> {
    void importing.openFile(file);
    return Promise.resolve();
  }
</script>

<h2>{text.add}</h2>
<div class="pair">
  <a class="button primary" href={resolve('/packs/edit/')}>
    <Icon path={packIcons.pencil} />{text.write.questions}
  </a>
  <a class="button primary" href={resolve('/packs/edit/?new=words')}>
    <Icon path={packIcons.pencil} />{text.write.words}
  </a>
</div>
<div class="zone">
  <strong>{text.drop}</strong>
  <FileButton onchoose={choose}>{text.choose}</FileButton>
  <p class="muted">{text.accepted}</p>
</div>
{@render children()}
<PasteField />
<div class="templates">
  <h3>{text.templates}</h3>
  {#each KINDS as kind (kind)}
    <div class="template" role="group" aria-labelledby="{id}-{kind}">
      <span id="{id}-{kind}">{text.kinds[kind]}</span>
      {#each FORMATS as format (format)}
        <SaveButton
          label={text.formats[format]}
          about={text.templateNames[kind]}
          look={format === 'xlsx' ? undefined : 'quiet'}
          save={() => saveTemplate(kind, format, text.templateNames[kind])}
        />
      {/each}
    </div>
  {/each}
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: 0.5rem;
  }

  .pair .button {
    min-height: 3.25rem;
  }

  .zone {
    display: grid;
    gap: 0.5rem;
    justify-items: center;
    padding: 1rem;
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }

  .zone p {
    font-size: 0.875rem;
  }

  h3 {
    font: 700 1rem/1.45 var(--text);
  }

  .templates {
    display: grid;
    gap: 0.4rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  .template {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    align-items: center;
  }

  .template span {
    flex: 1;
  }
</style>
