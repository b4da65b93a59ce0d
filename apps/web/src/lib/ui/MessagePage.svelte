<script lang="ts">
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import Title from './Title.svelte';

  /** A page with nothing to do but go back: the goodbye, and errors. */
  const { title, body, command }: { title: string; body: string; command: string } = $props();
</script>

<Title text={title} />
<div class="curtain">
  <p class="mat" aria-hidden="true"><span>&gt;</span> {command}<span>_</span></p>
  <h1>{title}</h1>
  <p class="muted">{body}</p>
  <a class="button primary" href={resolve('/')}>{app.text.goodbye.back}</a>
</div>

<style>
  .curtain {
    display: grid;
    gap: 1.25rem;
    justify-items: center;
    max-width: 30rem;
    margin: 12vh auto 0;
    text-align: center;
  }

  .mat {
    --mat: var(--soot);

    padding: 2.25rem 2.5rem;
    font: 600 2rem var(--mono);
  }

  span {
    color: var(--gold);
  }
</style>
