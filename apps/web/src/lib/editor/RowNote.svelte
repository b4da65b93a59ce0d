<script lang="ts">
  import type { SkipCode } from '@worldcraft/content/packs';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Editor } from './editor.svelte.ts';
  import { focusField, MAIN_FIELD } from './focus.ts';
  import { editorIcons } from './icons.ts';

  /** Why the row on show is not played, if it is not. */
  const { editor }: { editor: Editor } = $props();
  const { text } = $derived(editor);
  const { held } = $derived(editor.row);
  const state = $derived(editor.states[editor.work.at] ?? 'blank');

  function accept(): void {
    editor.edit({});
    focusField(MAIN_FIELD);
  }
</script>

{#if state !== 'ready' && state !== 'blank'}
  <div class={['note', { held }]}>
    <Icon path={editorIcons.warning} />
    <div>
      {#if held?.row !== undefined}
        {const skipped = $derived({ row: held.row, code: held.code as SkipCode })}
        <p>
          <strong>{text.skipped(skipped.row)}</strong>
          {#await import('./skips.ts') then { explainPackProblem }}
            {explainPackProblem(skipped, app.language)}
          {/await}
        </p>
      {/if}
      {#if state !== held?.code}<p><strong>{text.draft}</strong> {text.faults[state]}</p>{/if}
    </div>
    {#if state === 'held'}<button class="button" onclick={accept}>{text.accept}</button>{/if}
  </div>
{/if}

<style>
  .note {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    color: var(--muted);
    font-size: 0.9375rem;
  }

  .note > div {
    flex: 1 1 11rem;
  }

  .held {
    padding: 0.6rem 0.75rem;
    border-radius: var(--radius);
    background: var(--bad-soft);
    color: var(--ink);
  }
</style>
