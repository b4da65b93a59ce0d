<script lang="ts">
  import type { Language } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import { dictationMessages } from '$lib/games/trivia/dictation-messages.ts';
  import Listen from '$lib/questions/Listen.svelte';
  import { localVoice } from '$lib/questions/voices.svelte.ts';

  /** Says a dictated word, where there is no teacher's screen to say it. */
  const { text, language }: { text: string; language: Language } = $props();
  const voice = $derived(localVoice(language));
</script>

{#if voice}
  <Listen {text} {voice} />
{:else}
  <p class="muted">{dictationMessages[app.language].noVoice(language)}</p>
{/if}
