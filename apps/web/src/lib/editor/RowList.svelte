<script lang="ts">
  import { untrack } from 'svelte';
  import type { Editor } from './editor.svelte.ts';
  import { focusField, MAIN_FIELD } from './focus.ts';
  import { handleKey } from './keys.ts';
  import RowSummary from './RowSummary.svelte';

  const ROW_REM = 3.25;
  /** How many rows are in the page at once: a screenful, with some to spare on each side. */
  const DRAWN = 36;
  const SPARE = 6;

  interface Props {
    editor: Editor;
    /** The indexes of the rows to list, if not all. */
    matches: readonly number[] | undefined;
    labelledBy: string;
  }

  /** A list that costs the same however long it is, as only the rows near the view are drawn. */
  const { editor, matches, labelledBy }: Props = $props();
  const id = $props.id();
  let list: HTMLElement | undefined = $state();
  let firstInView = $state(0);
  let dragged: number | undefined = $state();
  let target: number | undefined = $state();

  const at = $derived(editor.work.at);
  const count = $derived((matches ?? editor.rows).length);
  /** The place in the list of the row on show, or -1. */
  const current = $derived(matches ? matches.indexOf(at) : at);
  const places = $derived.by(() => {
    const first = Math.max(0, Math.min(firstInView - SPARE, count - DRAWN));
    const near = Array.from({ length: Math.min(DRAWN, count) }, (_, offset) => first + offset);
    return current < 0 || near.includes(current) ? near : [...near, current];
  });

  function indexAt(place: number): number {
    return matches ? (matches[place] ?? -1) : place;
  }

  function rowHeight({ scrollHeight }: HTMLElement): number {
    return scrollHeight / untrack(() => count);
  }

  // `scrollIntoView` would move the page too.
  $effect(() => {
    if (!list || current < 0) return;
    const [top, height] = [current * rowHeight(list), rowHeight(list)];
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + height - list.clientHeight));
  });

  function onkeydown(event: KeyboardEvent): void {
    handleKey(event, {
      ArrowUp: () => editor.show(indexAt(current - 1)),
      ArrowDown: () => editor.show(indexAt(current + 1)),
      Home: () => editor.show(indexAt(0)),
      End: () => editor.show(indexAt(count - 1)),
      Enter: () => focusField(MAIN_FIELD),
      Delete: current >= 0 && (() => editor.remove()),
      Backspace: current >= 0 && (() => editor.remove(-1)),
    });
  }

  function drop(): void {
    if (dragged !== undefined && target !== undefined) editor.move(target, dragged);
  }
</script>

<div
  class="list"
  role="listbox"
  tabindex="0"
  aria-labelledby={labelledBy}
  aria-activedescendant={current < 0 ? undefined : `${id}-${current}`}
  bind:this={list}
  onscroll={({ currentTarget }) =>
    (firstInView = Math.floor(currentTarget.scrollTop / rowHeight(currentTarget)))}
  {onkeydown}
>
  <div class="rows" style:height="{count * ROW_REM}rem">
    {#each places as place (place)}
      {const index = $derived(indexAt(place))}
      {const row = $derived(editor.rows[index])}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (The list takes the focus and the keys.) -->
      <div
        id="{id}-{place}"
        class={[
          'row',
          target === index && dragged !== undefined && (dragged < index ? 'after' : 'before'),
        ]}
        role="option"
        aria-selected={place === current}
        aria-posinset={place + 1}
        aria-setsize={count}
        draggable="true"
        style:top="{place * ROW_REM}rem"
        style:height="{ROW_REM}rem"
        onclick={() => {
          editor.show(index);
          focusField(MAIN_FIELD);
        }}
        ondragstart={({ dataTransfer }) => {
          dataTransfer?.setData('application/x-row', '');
          dragged = index;
        }}
        ondragover={(event) => {
          if (dragged === undefined) return;
          event.preventDefault();
          target = index;
        }}
        ondrop={drop}
        ondragend={() => (dragged = target = undefined)}
      >
        {#if row}<RowSummary {row} number={index + 1} state={editor.states[index]} />{/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .list {
    max-height: clamp(13rem, 100dvh - 19rem, 60rem);
    overflow: hidden auto;
    overflow-anchor: none;
    border-radius: var(--radius);
    scrollbar-width: thin;
  }

  .rows {
    position: relative;
  }

  .row {
    position: absolute;
    inset-inline: 0;
    border-radius: var(--radius);
    cursor: pointer;
    contain: strict;
  }

  [aria-selected='true'] {
    background: var(--sunken);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .before {
    box-shadow: inset 0 3px 0 var(--accent);
  }

  .after {
    box-shadow: inset 0 -3px 0 var(--accent);
  }

  @media (hover: hover) {
    .row:hover {
      background: var(--sunken);
    }
  }
</style>
