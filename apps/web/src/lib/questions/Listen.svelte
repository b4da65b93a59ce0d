<script lang="ts">
  import type { Language } from '@worldcraft/core';
  import { untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { answeringMessages } from './answer-messages.ts';
  import { hush, localVoice, speak } from './voices.svelte.ts';

  interface Props {
    /** It is the answer, and so is never written in the page. */
    text: string;
    language: Language;
    speaksAtOnce: boolean;
  }

  /** Reads a word aloud, and again when asked. */
  const { text, language, speaksAtOnce }: Props = $props();
  const words = $derived(answeringMessages[app.language]);
  const voice = $derived(localVoice(language));
  const isDue = $derived(speaksAtOnce && voice !== undefined);
  const [USUAL_RATE, SLOW_RATE] = [0.9, 0.55];
  let hasFailed = $state(false);

  async function say(rate: number): Promise<void> {
    if (voice) hasFailed = !(await speak(text, voice, rate));
  }

  $effect(() => {
    if (isDue) void untrack(() => say(USUAL_RATE));
    return hush;
  });
</script>

{#snippet button(label: string, rate: number)}
  <!-- The focus stays in the field, so that a phone's keyboard stays up. -->
  <button
    type="button"
    class="button"
    onmousedown={(event) => event.preventDefault()}
    onclick={() => say(rate)}
  >
    <Icon path={icons.loud} />{label}
  </button>
{/snippet}

{#if voice}
  <div class="cluster">
    {@render button(words.listen, USUAL_RATE)}
    {@render button(words.slowly, SLOW_RATE)}
  </div>
  {#if hasFailed}<p role="alert">{words.voiceFailed}</p>{/if}
{/if}

<style>
  .cluster {
    justify-content: center;
  }

  p {
    color: var(--bad);
    text-align: center;
  }
</style>
