<script lang="ts">
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { artOf } from '$lib/games/index.ts';
  import Rules from '$lib/games/Rules.svelte';
  import Title from '$lib/ui/Title.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const name = $derived(data.module.listing.name[app.language]);
</script>

<Title text="{name}: {app.text.rules}" />
<article class="panel">
  <img src={artOf(data.game)} alt="" />
  <div class="stack">
    <div>
      <p class="eyebrow">{app.text.rules}</p>
      <h1>{name}</h1>
    </div>
    <Rules module={data.module} ui={data.ui} />
    <div class="cluster">
      <a class="button primary" href={resolve(`/play/${data.game}/`)}>
        {app.text.play}
      </a>
      <a class="button" href={resolve('/')}>{app.text.menu}</a>
    </div>
  </div>
</article>

<style>
  article {
    display: grid;
    gap: 1rem 2rem;
    align-items: start;
    margin-top: 0.5rem;
  }

  img {
    width: 100%;
    border-radius: var(--radius);
  }

  @media (width >= 50rem) {
    article {
      grid-template-columns: 2fr 3fr;
    }
  }
</style>
