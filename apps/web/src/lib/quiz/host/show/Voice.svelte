<script lang="ts">
  import type { Language } from '@worldcraft/core';
  import { onMount } from 'svelte';
  import { on } from 'svelte/events';
  import { app } from '$lib/app.svelte.ts';
  import { dictationMessages } from '$lib/games/trivia/dictation-messages.ts';
  import Listen from '$lib/questions/Listen.svelte';
  import { localVoice } from '$lib/questions/voices.svelte.ts';
  import { isForBoard } from '$lib/table/keys.ts';
  import { showMessages } from './messages.ts';

  /** Says a dictated word, and again at R. The word is never written in the page. */
  const { word, language }: { word: string; language: Language } = $props();
  const voice = $derived(localVoice(language));
  let holder: HTMLElement | undefined = $state();

  onMount(() =>
    on(window, 'keydown', (event) => {
      if (event.key.toUpperCase() === 'R' && isForBoard(event))
        holder?.querySelector('button')?.click();
    }),
  );
</script>

<div bind:this={holder}>
  {#if voice}
    <Listen text={word} {voice} />
  {:else}
    <p role="status">
      {dictationMessages[app.language].noVoice(language)}
      {showMessages[app.language].noVoiceAdvice}
    </p>
  {/if}
</div>

<style>
  div {
    max-width: 18em;
    font-size: 1.5em;
    text-align: center;
  }

  p {
    color: var(--bad);
  }
</style>
