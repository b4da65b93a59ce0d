<script lang="ts">
  import { content } from '@worldcraft/content';
  import { builtInPack, type StoredPack } from '@worldcraft/core';
  import { invalidateAll } from '$app/navigation';
  import { app } from '$lib/app.svelte.ts';
  import Importer from '$lib/packs/Importer.svelte';
  import PackRow from '$lib/packs/PackRow.svelte';
  import { packPageMessages } from '$lib/packs/messages.ts';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Title from '$lib/ui/Title.svelte';
  import type { PageProps } from './$types';

  const KINDS = ['questions', 'words'] as const;

  const { data }: PageProps = $props();
  const text = $derived(packPageMessages[app.language]);
  let heading: HTMLElement | undefined = $state();
  let added: string | undefined = $state();
  let removing: StoredPack | undefined = $state.raw();

  async function refresh(name?: string): Promise<void> {
    await invalidateAll();
    added = name;
    heading?.focus();
    // On a phone the list is below the form, and the new pack is at its top.
    heading?.scrollIntoView();
  }

  async function remove(pack: StoredPack): Promise<void> {
    await app.attempt(() => app.arcade.packStore.remove(pack));
    await refresh();
  }
</script>

<Title text={text.title} />
<div class="stack top">
  <h1>{text.title}</h1>
  <p class="muted">{text.intro}</p>
</div>
<div class="stack columns">
  <Importer onkept={({ name }) => refresh(name)} />
  <section class="panel stack">
    <div>
      <h2 tabindex="-1" bind:this={heading}>{text.packs}</h2>
      <p role="status">{added === undefined ? '' : text.kept(added)}</p>
    </div>
    <ul class="stack">
      {#each data.kept as pack (pack.id)}<PackRow
          {pack}
          onremove={() => (removing = pack)}
        />{/each}
      {#each KINDS as kind (kind)}
        {#await builtInPack(kind, content, app.language) then pack}<PackRow {pack} />{/await}
      {/each}
    </ul>
  </section>
</div>

{#if removing}
  {const pack = $derived(removing)}
  <Confirm
    action={text.remove}
    question={text.removeQuestion(pack)}
    onconfirm={() => remove(pack)}
    onclose={() => (removing = undefined)}
  />
{/if}

<style>
  .top {
    --gap: 0.35rem;

    max-width: 46rem;
    margin: 0.5rem 0 1rem;
  }

  h2 {
    scroll-margin-top: 6rem;
  }

  [role='status'] {
    color: var(--good);
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  @media (width >= 52rem) {
    .columns {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
      align-items: start;
    }
  }
</style>
