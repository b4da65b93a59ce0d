<script lang="ts">
  import type { Problem } from '@worldcraft/core';
  import { explainOnlineProblem, onlineMessages } from '@worldcraft/core/online';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { updates } from '$lib/updates.svelte.ts';
  import Card from '../Card.svelte';
  import type { Lack } from '../lack.ts';
  import { lackMessages } from '../lack-messages.ts';
  import { roomMessages } from '../messages.ts';

  interface Props {
    problem?: Problem;
    lack?: Lack;
    /** Whether the code might as well be a quiz's. */
    isUnknown?: boolean;
    /** Given if the room is there to be watched. */
    onwatch?: () => void;
  }

  /** Stands in for a room that is still being reached, or that cannot be entered. */
  const { problem, lack, isUnknown, onwatch }: Props = $props();
  const text = $derived(roomMessages[app.language]);
  const reason = $derived.by(() => {
    if (lack) return lackMessages[app.language][lack];
    if (isUnknown && problem?.code === 'no-such-room') return text.unknown;
    return problem && explainOnlineProblem(problem, app.language);
  });

  // The cached site may be older than its server.
  $effect(() => {
    if (problem?.code === 'protocol' && updates.waiting) updates.accept();
  });
</script>

<div class={{ connecting: !reason }}>
  <Card title={isUnknown ? text.join : undefined}>
    <p role="status">{reason ?? onlineMessages[app.language].connecting}</p>
    {#if reason}
      {#if onwatch}<button class="button primary" onclick={onwatch}>{text.watch}</button>{/if}
      {#if problem?.code === 'not-loaded' || problem?.code === 'protocol'}
        <button class="button primary" onclick={() => location.reload()}>{text.reload}</button>
      {:else if !lack}<a class="button" href={resolve('/join/')}>{text.otherCode}</a>{/if}
      <a class="button quiet" href={resolve('/')}>{app.text.goodbye.back}</a>
    {/if}
  </Card>
</div>

<style>
  p {
    text-align: center;
  }

  /* On a quick network it is gone before it could flash. */
  .connecting {
    animation: appear var(--slow) 500ms backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
