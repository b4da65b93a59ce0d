<script lang="ts">
  import { icons } from '$lib/ui/icons.ts';
  import type { Editor } from './editor.svelte.ts';
  import Tool from './Tool.svelte';

  /** Which row is on show, between the ways to its neighbours. */
  const { editor, id }: { editor: Editor; id?: string } = $props();
  const { text } = $derived(editor);
  const { at, kind, rows } = $derived(editor.work);
</script>

<div>
  <Tool
    label={text.previous}
    icon={icons.back}
    isOff={at === 0}
    onclick={() => editor.show(at - 1)}
  />
  <h2 {id} aria-live="polite">{text[kind].place(at + 1, rows.length)}</h2>
  <Tool
    label={text.next}
    icon={icons.next}
    isOff={at === rows.length - 1}
    onclick={() => editor.show(at + 1)}
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    font-size: 1.125rem;
    text-align: center;
  }
</style>
