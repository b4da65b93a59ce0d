<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import { answeringMessages } from './answer-messages.ts';

  /** `data` is a `data:` URL. Where it is missing or cannot be drawn, the description stands in. */
  const { description, data }: { description: string; data?: string } = $props();
  const word = $derived(answeringMessages[app.language].picture);
  let broken: string | undefined = $state();
</script>

{#if data?.startsWith('data:image/') && data !== broken}
  <img src={data} alt={description || word} onerror={() => (broken = data)} />
{:else}
  <p>{description ? `${word}: ${description}` : word}</p>
{/if}

<style>
  img {
    max-width: 100%;
    max-height: clamp(7rem, 30svh, 20rem);
    border-radius: 0.5rem;
    /* A drawing with no background of its own was made for a white page. */
    background: #fff;
  }

  p {
    padding: 0.5rem 0.9rem;
    border: 1.5px dashed var(--edge);
    border-radius: var(--radius);
    color: var(--muted);
    white-space: pre-wrap;
  }
</style>
