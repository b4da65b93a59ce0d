<script lang="ts">
  import type { Pack } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import Modal from '$lib/ui/Modal.svelte';
  import { keyMessages } from './key-messages.ts';
  import { IS_APPLE } from './keys.ts';

  type Help = readonly [action: keyof typeof keyMessages.en.actions, ...chords: string[]];

  const MODIFIERS: Readonly<Record<string, string>> = IS_APPLE
    ? { Mod: '⌘', Alt: '⌥' }
    : { Mod: 'Ctrl' };
  const SHARED: readonly Help[] = [
    ['browse', 'PageUp', 'PageDown'],
    ['move', 'Alt+↑', 'Alt+↓'],
    ['duplicate', 'Mod+D'],
    ['removeEmpty', 'Backspace'],
    ['remove', 'Delete'],
    ['undo', 'Mod+Z'],
    ['redo', 'Mod+Shift+Z'],
  ];
  /** The first three are always on show. */
  const HELP: Readonly<Record<Pack['kind'], readonly Help[]>> = {
    questions: [
      ['next', 'Enter'],
      ['lineBreak', 'Shift+Enter'],
      ['add', 'Mod+Enter'],
      ['mark', 'A', 'B', 'C…'],
      ['option', '↓'],
      ['kind', 'Shift+Tab'],
      ['explanation', 'Mod+E'],
      ['picture', 'Mod+V'],
      ...SHARED,
    ],
    words: [
      ['nextWord', 'Enter'],
      ['clue', 'Tab'],
      ['list', 'Mod+V'],
      ['add', 'Mod+Enter'],
      ...SHARED,
    ],
  };

  const { kind }: { kind: Pack['kind'] } = $props();
  const text = $derived(keyMessages[app.language]);
  let isOpen = $state(false);

  function nameOf(chord: string): string {
    return chord
      .split('+')
      .map((key) => MODIFIERS[key] ?? text.names[key] ?? key)
      .join('+');
  }
</script>

{#snippet lines(help: readonly Help[])}
  {#each help as [action, ...chords] (action)}
    <div>
      <dt>
        {#each chords as chord (chord)}<kbd>{nameOf(chord)}</kbd>{/each}
      </dt>
      <dd>{text.actions[action]}</dd>
    </div>
  {/each}
{/snippet}

<div class="hints">
  <dl class="cluster muted">{@render lines(HELP[kind].slice(0, 3))}</dl>
  <button class="button quiet" onclick={() => (isOpen = true)}>{text.all}</button>
</div>

{#if isOpen}
  <Modal title={text.title} onclose={() => (isOpen = false)}>
    <dl class="stack all">{@render lines(HELP[kind])}</dl>
  </Modal>
{/if}

<style>
  .hints {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: 0.5rem;
    font-size: 0.875rem;
  }

  .cluster {
    gap: 0.25rem 1rem;
  }

  .button {
    flex: none;
    color: var(--accent);
  }

  dl > div,
  dt {
    display: flex;
    gap: 0.35rem;
    align-items: center;
  }

  .all {
    --gap: 0.5rem;
  }

  .all > div {
    flex-direction: row-reverse;
    justify-content: space-between;
  }

  kbd {
    padding: 0.05rem 0.4rem;
    border: 1px solid var(--line);
    border-radius: 0.35rem;
    background: var(--surface);
    box-shadow: 0 1px 0 var(--line);
    font: 600 0.75rem/1.5 var(--mono);
    white-space: nowrap;
  }

  @media (hover: none) and (width < 34rem) {
    .hints {
      display: none;
    }
  }
</style>
