<script lang="ts">
  import { rightAnswers, type Row, type RowState } from '@worldcraft/core/editor';
  import { readableMaths } from '@worldcraft/core/questions';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { editorIcons } from './icons.ts';
  import { editorMessages } from './messages.ts';
  import { questionFormMessages } from './question-messages.ts';

  /** A row in two lines: what it asks, and its answer or its clue. */
  const { row, number, state }: { row: Row; number: number; state?: RowState } = $props();
  const text = $derived(editorMessages[app.language]);
  const title = $derived(readableMaths(row.kind === 'word' ? row.word : row.question).trim());
  const detail = $derived.by(() => {
    if (row.kind === 'word') return [row.clue, row.category].filter(Boolean).join(' · ');
    const right = row.kind === 'typed' || row.kind === 'number' ? [0] : rightAnswers(row);
    const answers = right.map((index) => row.answers[index]?.text).filter(Boolean);
    return readableMaths(answers.join(', ')) || questionFormMessages[app.language].kinds[row.kind];
  });
</script>

<div>
  <span class="eyebrow">{number}</span>
  <span class="texts">
    <span class={title ? 'title' : 'muted'}>
      {title || text[row.kind === 'word' ? 'words' : 'questions'].empty}
    </span>
    <span class="muted detail">{detail}</span>
  </span>
  {#if row.kind !== 'word' && row.picture}<Icon path={editorIcons.picture} size="1em" />{/if}
  {#if state !== 'ready' && state !== 'blank'}
    <span class="flag" role="img" aria-label={text.unfinished}>
      <Icon path={editorIcons.warning} />
    </span>
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    height: 100%;
    padding-inline: 0.6rem;
    line-height: 1.25;
  }

  .eyebrow {
    flex: none;
    min-width: 2ch;
    text-align: right;
  }

  .texts {
    display: grid;
    flex: 1;
  }

  .texts span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .title {
    font-weight: 700;
  }

  .detail {
    font-size: 0.8125rem;
  }

  .flag {
    color: var(--accent);
  }
</style>
