<script lang="ts">
  import { type GameInfo, packBehind, type StoredPack } from '@worldcraft/core';
  import { isKept, keepLinked } from '@worldcraft/core/links';
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { ownPackMessages } from './pack-messages.ts';

  /** Offers to put a link's pack in the library, unless it is there already. */
  const { info }: { info: GameInfo } = $props();
  const text = $derived(ownPackMessages[app.language]);
  let offered: StoredPack | undefined = $state.raw();
  /** The name that it was kept under. */
  let kept: string | undefined = $state();

  onMount(() =>
    app.attempt(async () => {
      const pack = app.keepsData ? await packBehind(app.arcade, info) : undefined;
      if (pack && !(await isKept(app.arcade, pack))) offered = pack;
    }),
  );

  async function keep(pack: StoredPack): Promise<void> {
    kept = await app.attempt(() => keepLinked(app.arcade, pack));
  }
</script>

{#if offered}
  {const pack = $derived(offered)}
  <div class="cluster">
    <p class="muted" role="status">{kept ? text.kept(kept) : text.offer(pack.name)}</p>
    {#if kept}
      <a class="button quiet" href={resolve('/packs/')} {@attach (link) => link.focus()}>
        {text.packs}
      </a>
    {:else}
      <button class="button quiet" onclick={() => keep(pack)}>{text.keep}</button>
    {/if}
  </div>
{/if}

<style>
  .cluster {
    grid-column: 2;
    gap: 0 0.25rem;
    justify-content: center;
    margin-top: 0.75rem;
    font-size: 0.9375rem;
    text-align: center;
  }

  .button {
    color: var(--accent);
  }
</style>
