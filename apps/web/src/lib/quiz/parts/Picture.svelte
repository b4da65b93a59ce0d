<script lang="ts">
  import type { Picture } from '@worldcraft/core/questions';
  import { pictureUrl, type QuizSnapshot } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import { answeringMessages } from '$lib/questions/answer-messages.ts';

  interface Props {
    picture: Picture;
    /** On one screen there is no server, and the picture is in this device's store. */
    now: Pick<QuizSnapshot, 'server' | 'code' | 'link'>;
  }

  /** A question's picture, up to `--picture-height` tall. Until it can be had, its description stands in. */
  const { picture, now }: Props = $props();
  // Through derived values, the picture is read again only when it is another one.
  const { id, description } = $derived(picture);
  const { server, code, link } = $derived(now);
  const word = $derived(answeringMessages[app.language].picture);
  const source = $derived(
    server ? pictureUrl(server, code, id) : app.attempt(() => app.arcade.packStore.picture(id)),
  );
  /** A picture that failed is tried again when the link is back. */
  let hasFailed = $derived.by(() => (void [id, link], false));
</script>

{#await source then src}
  {#if src && !hasFailed}
    <img {src} alt={description || word} onerror={() => (hasFailed = true)} />
  {:else}
    <p>{description ? `${word}: ${description}` : word}</p>
  {/if}
{/await}

<style>
  img {
    max-width: 100%;
    max-height: var(--picture-height, 30svh);
    margin: 0 auto;
    border-radius: 0.5rem;
    /* A drawing with no background of its own was made for a white page. */
    background: #fff;
    object-fit: contain;
  }

  p {
    padding: 0.5em 0.9em;
    border: 1.5px dashed var(--edge);
    border-radius: var(--radius);
    color: var(--muted);
  }
</style>
