<script lang="ts">
  import { explainPupilProblem } from '@worldcraft/core/quiz';
  import { onMount, untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { noteScreenChange } from '$lib/ui/press-guard.ts';
  import Title from '$lib/ui/Title.svelte';
  import { updates } from '$lib/updates.svelte.ts';
  import JoinForm from './JoinForm.svelte';
  import { pupilMessages } from './messages.ts';
  import Play from './Play.svelte';
  import { Seating } from './seating.svelte.ts';
  import Stage from './Stage.svelte';

  /** A quiz's page for a pupil. It installs no service worker, which would fetch the whole site. */
  const { code }: { code: string } = $props();
  const seating = untrack(() => new Seating(code, app.player.id));
  const { session, seen, problem } = $derived(seating);
  const text = $derived(pupilMessages[app.language]);
  const isInside = $derived(session !== undefined);

  onMount(() => {
    void seating.open();
    return () => seating.close();
  });

  $effect(() => {
    if (!isInside) noteScreenChange();
    // The cached site may be older than its server.
    if (problem?.code === 'protocol' && updates.waiting) updates.accept();
  });
</script>

<Title text={text.quiz} />
<div class="quiz">
  {#if session}
    {#key session}
      <Play {session}>
        {#snippet footer(name)}
          <button class="button quiet link" onclick={() => seating.leave()}>
            {text.notMe(name)}
          </button>
        {/snippet}
      </Play>
    {/key}
  {:else if seen}
    <JoinForm {seating} {seen} />
  {:else}
    <Stage title={problem ? text.quiz : text.connecting} shapes={problem ? 'still' : 'waiting'}>
      <p role="status">{problem && explainPupilProblem(problem, app.language)}</p>
      {#if problem}<a class="button" href={resolve('/join/?code=')}>{text.otherCode}</a>{/if}
    </Stage>
  {/if}
</div>

<style>
  .quiz {
    --play-height: min(100svh - 5rem, 56rem);

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: var(--play-height);
  }

  .link {
    min-height: 2rem;
    overflow-wrap: anywhere;
  }

  /* A question needs all of a phone's height, so the header shrinks to the two ends of its bar. */
  @media (width < 30rem) or (height <= 30rem) {
    :global(.room:has(.quiz .bar):not(:has(.notice))) {
      position: relative;
      padding-bottom: 0.6rem;

      .quiz {
        --play-height: calc(100svh - 0.6rem);
        --bar-inset: 2.75rem;
      }

      & > :global(header) {
        position: absolute;
        z-index: 2;
        inset: 0 var(--gutter) auto;
        padding: 0;
        pointer-events: none;
      }

      & > :global(header :is(a, button)) {
        pointer-events: auto;
      }

      & > :global(header nav > :not(.language)) {
        display: none;
      }

      & > :global(header .title) {
        position: absolute;
        width: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    }
  }
</style>
