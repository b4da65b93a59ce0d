<script lang="ts">
  import type { QuizView } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { joinAddress } from '../address.ts';
  import type { Controls } from '../controls/controls.svelte.ts';
  import { hostIcons } from '../controls/icons.ts';
  import { hostMessages } from '../messages.ts';
  import { showMessages } from './messages.ts';

  /** Where the quiz has got to, and the corner from which a latecomer joins. */
  const { controls, view }: { controls: Controls; view: QuizView } = $props();
  const { phase, number, locked } = $derived(view);
  const { length } = $derived(controls.info);
  const text = $derived(hostMessages[app.language]);
  const isPlaying = $derived(phase !== 'lobby' && phase !== 'over');
</script>

<div class="top">
  <h1 aria-live="polite">
    {isPlaying ? showMessages[app.language].number(number, length) : controls.title}
  </h1>
  {#if phase === 'lobby'}
    <p class="muted length">{text.questions(length)}</p>
  {:else if controls.now.code}
    <p class="corner" translate="no">
      {#if locked}
        <Icon path={hostIcons.locked} /><span class="visually-hidden">{text.locked}</span>
      {/if}
      {joinAddress(controls.now).place}
      <strong>{controls.now.code}</strong>
    </p>
  {/if}
</div>

<style>
  .top {
    display: flex;
    gap: 0.3em 1em;
    align-items: center;
    justify-content: space-between;
    min-height: 2em;
  }

  h1 {
    overflow: hidden;
    font-size: 1.4em;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .length {
    flex: none;
  }

  .corner {
    display: flex;
    flex: none;
    gap: 0.6em;
    align-items: center;
    max-width: 100%;
    padding: 0.15em 0.8em;
    border-radius: 1em;
    background: var(--shadow);
  }

  strong {
    flex: none;
    color: var(--gold);
    font: 600 1.35em var(--mono);
    letter-spacing: 0.06em;
  }

  @media (width < 44rem) {
    .top {
      flex-wrap: wrap;
    }
  }
</style>
