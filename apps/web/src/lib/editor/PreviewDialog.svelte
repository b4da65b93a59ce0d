<script lang="ts">
  import { questionOf } from '@worldcraft/core/editor';
  import QuestionPreview from '$lib/questions/QuestionPreview.svelte';
  import Modal from '$lib/ui/Modal.svelte';
  import type { Editor } from './editor.svelte.ts';
  import Pager from './Pager.svelte';
  import WordPreview from './WordPreview.svelte';

  const { editor, onclose }: { editor: Editor; onclose: () => void } = $props();
  const { row } = $derived(editor);
</script>

<Modal title={editor.text.preview} {onclose}>
  <Pager {editor} />
  {#if row.kind === 'word'}
    <WordPreview {row} />
  {:else}
    <QuestionPreview
      item={questionOf(row)}
      picture={row.picture && editor.work.pictures[row.picture.id]}
    />
  {/if}
</Modal>
