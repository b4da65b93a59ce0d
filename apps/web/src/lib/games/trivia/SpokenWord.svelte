<script lang="ts">
  import { type GameInfo, isPlayable, type Language, packBehind } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import Listen from '$lib/questions/Listen.svelte';
  import { localVoice } from '$lib/questions/voices.svelte.ts';
  import { addressOfPack } from '$lib/table/pack-address.ts';
  import { dictationMessages } from './dictation-messages.ts';

  interface Props {
    text: string;
    language: Language;
    hasClue: boolean;
    info: Partial<GameInfo>;
  }

  /** Reads a dictation's word aloud or, with no voice for it, offers other ways to play its pack. */
  const { text, language, hasClue, info }: Props = $props();
  const words = $derived(dictationMessages[app.language]);
  const voice = $derived(localVoice(language));
  /** How long a browser gets to list its voices. */
  const PATIENCE_MS = 800;
  const waited = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));

  async function otherWays(): Promise<{ way: 'byClues' | 'hangman'; href?: string }[]> {
    const pack = await app.attempt(() => packBehind(app.arcade, info));
    if (!pack) return [];
    const isKept = info.pack?.unkept === undefined;
    const byClues = { options: info.options, dictation: 'clues' } as const;
    return [
      {
        way: 'byClues',
        href: isPlayable(pack, 'clues') ? addressOfPack(pack, isKept, byClues) : undefined,
      },
      { way: 'hangman', href: addressOfPack(pack, isKept) },
    ];
  }
</script>

{#if voice}
  <Listen {text} {voice} />
{:else}
  {#await waited.then(otherWays) then ways}
    <div class="stack" role="status">
      <p>{words.noVoice(language)} {hasClue ? words.useClue : words.noClue}</p>
      {#if !hasClue}
        <div class="cluster">
          {#each ways as { way, href } (way)}
            <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- It is resolved already. -->
            {#if href}<a class="button" {href}>{words[way]}</a>{/if}
          {/each}
        </div>
      {/if}
    </div>
  {/await}
{/if}

<style>
  .stack {
    --gap: 0.5rem;

    text-align: center;
  }

  .cluster {
    justify-content: center;
  }
</style>
