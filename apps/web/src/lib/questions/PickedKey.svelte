<script lang="ts">
  import { answerLetter } from '@worldcraft/core/questions';
  import type { ComponentProps } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import { answeringMessages } from './answer-messages.ts';
  import type { Marked } from './answering.ts';
  import OptionTile from './OptionTile.svelte';

  interface Props {
    marked: Marked & { type: 'several' | 'order' };
    language?: string;
  }

  type Row = ComponentProps<typeof OptionTile>;

  /** What was right, beside what was ticked or the order that was given. */
  const { marked, language }: Props = $props();
  const text = $derived(answeringMessages[app.language]);
  const chosen = $derived([marked.chosen ?? []].flat());

  function tickedRow(option: string, index: number): Row {
    const row = { tag: answerLetter(index), text: option };
    const isTicked = chosen.includes(index);
    if (marked.correct.includes(index))
      return isTicked ? { ...row, look: 'key' } : { ...row, look: 'missed', note: text.missed };
    return isTicked ? { ...row, look: 'chosen', note: text.mistaken } : { ...row, look: 'settled' };
  }

  function orderedRow(index: number, place: number): Row {
    const row = { tag: String(place + 1), text: marked.answers[index] ?? '' };
    const given = chosen.indexOf(index);
    if (given === place) return { ...row, look: 'key' };
    return given < 0 ? row : { ...row, look: 'missed', note: text.yourPlace(given + 1) };
  }

  const rows = $derived(
    marked.type === 'order' ? marked.correct.map(orderedRow) : marked.answers.map(tickedRow),
  );
</script>

{#if marked.type === 'order' && !marked.right}<p class="eyebrow">{text.rightOrder}</p>{/if}
<ul>
  {#each rows as row (row.tag)}
    <li>
      <OptionTile {...row} {language} />
      {#if marked.type === 'several' && row.look === 'key'}
        <span class="visually-hidden">{text.ticked}</span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  p {
    text-align: center;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--across, 1), minmax(0, 1fr));
    gap: var(--cell-gap);
  }

  li {
    display: grid;
  }
</style>
