<script lang="ts">
  import { exportPack } from '@worldcraft/content/packs';
  import { gameFor, listingOf, type Pack } from '@worldcraft/core';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { artOf } from '$lib/games/index.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { DOWNLOAD_ICON, downloadCsv } from '$lib/ui/download.ts';
  import { packPageMessages } from './messages.ts';

  /** Only a built-in pack has no way to be removed. */
  const { pack, onremove }: { pack: Pack; onremove?: () => void } = $props();
  const text = $derived(packPageMessages[app.language]);
  const game = $derived(gameFor(pack.kind));
  const name = $derived(onremove ? pack.name : listingOf(game).name[app.language]);
  const query = $derived(onremove ? `${new URLSearchParams({ pack: pack.name }).toString()}&` : '');
</script>

<li>
  <img class="thumbnail" src={artOf(game)} alt="" />
  <div>
    <h3>{name}</h3>
    <p class="muted">
      {text.size[pack.kind](pack.items.length)}{onremove ? '' : ` · ${text.builtIn}`}
    </p>
  </div>
  <div class="cluster">
    <a
      class={['button', { primary: onremove }]}
      href={resolve(`/play/${game}/?${query}practice=no`)}
      aria-label="{app.text.play}: {name}"
    >
      {app.text.play}
    </a>
    <a
      class="button"
      href={resolve(`/play/${game}/?${query}practice=yes`)}
      aria-label="{text.practise}: {name}"
    >
      {text.practise}
    </a>
    <button
      class="button quiet"
      aria-label="{text.export}: {name}"
      title={text.export}
      onclick={async () => downloadCsv(name, (await exportPack(pack, 'csv', app.language)).bytes)}
    >
      <Icon path={DOWNLOAD_ICON} />
    </button>
    {#if onremove}
      <button
        class="button quiet"
        aria-label="{text.remove}: {name}"
        title={text.remove}
        onclick={onremove}
      >
        <Icon path={icons.bin} />
      </button>
    {/if}
  </div>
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

  .cluster {
    grid-column: 1 / -1;
    gap: 0.35rem;
  }
</style>
