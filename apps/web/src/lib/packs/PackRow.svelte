<script lang="ts">
  import {
    type Dictation,
    gameFor,
    type GameId,
    isPlayable,
    listingOf,
    type Pack,
    type StoredPack,
  } from '@worldcraft/core';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { artOf } from '$lib/games/index.ts';
  import { DOWNLOAD_ICON } from '$lib/ui/download.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { packIcons } from './icons.ts';
  import { packPageMessages } from './messages.ts';
  import { scoredLength } from './share/sharing.ts';

  const DICTATIONS: readonly Dictation[] = ['clues', 'aloud'];

  type Path = `/${`play/${GameId}` | 'packs/edit' | 'packs/print' | 'quiz'}/?${string}`;

  interface Props {
    /** One with no id is built in. */
    pack: Pack | StoredPack;
    onexport: (name: string) => void;
    onshare?: () => void;
    onremove?: () => void;
  }

  const { pack, onexport, onshare, onremove }: Props = $props();
  const text = $derived(packPageMessages[app.language]);
  const id = $props.id();
  const game = $derived(gameFor(pack.kind));
  const own = $derived('id' in pack ? queryOf({ pack: pack.id }) : undefined);
  const name = $derived(own ? pack.name : listingOf(game).name[app.language]);
  const playable = $derived(isPlayable(pack));
  const drafts = $derived(pack.drafts?.length ?? 0);
  const dictations = $derived(
    pack.kind === 'words' ? DICTATIONS.filter((each) => isPlayable(pack, each)) : [],
  );
  let showsMore = $state(false);

  function queryOf(values: Record<string, string>): string {
    return new URLSearchParams(values).toString();
  }

  function playPath(where: GameId, options: Record<string, string>): Path {
    return `/play/${where}/?${queryOf({ ...(own && { pack: name }), ...options })}`;
  }

  /** A dictation goes on past a miss, as it does from a link. */
  function dictationPath(dictation: Dictation): Path {
    const length = String(scoredLength(pack, dictation));
    return playPath('trivia', { dictation, length, lives: '0' });
  }
</script>

{#snippet link(label: string, path: Path, look: string, icon?: string)}
  <a class={['button', look]} href={resolve(path)} aria-label="{label}: {name}">
    {#if icon}<Icon path={icon} />{/if}{label}
  </a>
{/snippet}

{#snippet action(label: string, onclick: (() => void) | undefined, look: string, icon?: string)}
  <button class={['button', look]} aria-label="{label}: {name}" {onclick}>
    {#if icon}<Icon path={icon} />{/if}{label}
  </button>
{/snippet}

<li>
  <img class="thumbnail" src={artOf(game)} alt="" />
  <div>
    <h3>{name}</h3>
    <p class="muted">
      {text.size[pack.kind](pack.items.length)}
      {#if !own}· {text.builtIn}{:else if !playable}· {text.unplayable}{/if}
      {#if drafts > 0}· <a href={resolve(`/packs/edit/?${own}`)}>{text.drafts(drafts)}</a>{/if}
    </p>
  </div>
  <div class="cluster">
    {#if playable}
      {@render link(app.text.play, playPath(game, { practice: 'no' }), own ? 'primary' : '')}
    {/if}
    {#if own ? pack.items.length > 0 : pack.kind === 'questions'}
      {@render link(text.quiz, `/quiz/?${queryOf({ pack: pack.name })}`, '')}
    {/if}
    {#if own}
      {@render link(text.edit, `/packs/edit/?${own}`, playable ? '' : 'primary')}
      {#if playable}{@render action(text.share, onshare, '')}{/if}
      <button
        class="button quiet"
        aria-label="{text.more}: {name}"
        aria-expanded={showsMore}
        aria-controls={id}
        onclick={() => (showsMore = !showsMore)}
      >
        <span class="word">{text.more}</span><Icon
          path={showsMore ? packIcons.up : packIcons.more}
        />
      </button>
    {:else}
      {@render link(text.practise, playPath(game, { practice: 'yes' }), '')}
      {@render action(text.export, () => onexport(name), 'quiet')}
    {/if}
  </div>
  {#if own}
    <div {id} class="more" hidden={!showsMore}>
      {#if playable}
        {@render link(text.practise, playPath(game, { practice: 'yes' }), 'quiet', icons.again)}
      {/if}
      {#each dictations as dictation (dictation)}
        {const icon = $derived(dictation === 'aloud' ? icons.loud : icons.bulb)}
        {@render link(text.dictation[dictation], dictationPath(dictation), 'quiet', icon)}
      {/each}
      {#if pack.items.length > 0}
        {@render link(text.print, `/packs/print/?${own}`, 'quiet', packIcons.printer)}
        {@render action(text.export, () => onexport(name), 'quiet', DOWNLOAD_ICON)}
      {/if}
      {@render action(text.remove, onremove, 'quiet', icons.bin)}
    </div>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.5rem 0.75rem;
    align-items: center;
    padding-top: 0.85rem;
    border-top: 1px solid var(--line);
  }

  h3 {
    font: 700 1.0625rem/1.25 var(--text);
    overflow-wrap: anywhere;
  }

  .cluster,
  .more {
    grid-column: 1 / -1;
  }

  .cluster {
    gap: 0.35rem;
  }

  .more:not([hidden]) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    padding: 0.25rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .more .button {
    justify-content: start;
    font-weight: 400;
    text-align: start;
  }

  @media (width < 27rem) {
    .cluster .button {
      padding-inline: 0.6em;
    }

    .word {
      display: none;
    }
  }
</style>
