<script lang="ts">
  import type { Picture } from '@worldcraft/core/questions';
  import { icons } from '$lib/ui/icons.ts';
  import type { Editor } from './editor.svelte.ts';
  import { focusField, MAIN_FIELD } from './focus.ts';
  import TextBox from './TextBox.svelte';
  import Tool from './Tool.svelte';

  const { editor, picture, onnext }: { editor: Editor; picture: Picture; onnext: () => void } =
    $props();
  const text = $derived(editor.text.picture);
  const data = $derived(editor.work.pictures[picture.id]);

  function remove(): void {
    editor.edit({ picture: undefined });
    focusField(MAIN_FIELD);
  }
</script>

<div class="picture">
  {#if data}<img src={data} alt={picture.description} />{:else}<p class="muted">
      {text.missing}
    </p>{/if}
  <div class="about">
    <TextBox
      {editor}
      field="description"
      label={text.description}
      showsLabel
      placeholder={text.descriptionHint}
      value={picture.description}
      keys={{ Enter: onnext }}
      onedit={(description, group) => editor.edit({ picture: { ...picture, description } }, group)}
    />
    <Tool label={text.remove} icon={icons.bin} onclick={remove} />
  </div>
</div>

<style>
  .picture {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    align-items: center;
    justify-content: center;
    padding: 0.6rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  img {
    max-width: min(100%, 14rem);
    max-height: 9rem;
    border-radius: 0.5rem;
  }

  .about {
    display: flex;
    flex: 1 1 14rem;
    gap: 0.25rem;
    align-items: end;
    min-width: 0;
  }
</style>
