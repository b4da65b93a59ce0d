<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { Editor } from '$lib/editor/editor.svelte.ts';
  import { editorMessages } from '$lib/editor/messages.ts';
  import { openAddress } from '$lib/editor/opening.ts';
  import PackEditor from '$lib/editor/PackEditor.svelte';
  import Title from '$lib/ui/Title.svelte';

  const text = $derived(editorMessages[app.language]);
  /** A list, so that an editor keeps its own pack until it has been taken down. */
  let editors: readonly Editor[] = $state.raw([]);
  let isMissing = $state(false);

  // The editor rewrites the address, and after Back only `location` has what it wrote.
  afterNavigate(async () => {
    const { search } = location;
    if (editors.some(({ autosave }) => search === `?pack=${autosave.id}`)) return;
    editors = [];
    const opened = await openAddress(search);
    if (location.search !== search) return;
    editors = opened ? [new Editor(opened)] : [];
    isMissing = !opened;
  });
</script>

{#each editors as editor (editor)}<PackEditor {editor} />{/each}
{#if isMissing}
  <Title text={text.title} />
  <div class="panel stack">
    <h1>{text.missing}</h1>
    <p class="muted">{text.missingAdvice}</p>
    <a class="button primary" href={resolve('/packs/')}>{text.packs}</a>
  </div>
{/if}

<style>
  .panel {
    justify-items: start;
    max-width: 36rem;
    margin: 2rem auto;
  }
</style>
