<script lang="ts">
  import type { Problem } from '@worldcraft/core';
  import { findRoomKind } from '@worldcraft/core/quiz';
  import { io } from 'socket.io-client';
  import { type Component, onMount } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import { addressOf } from '../address.ts';
  import { findLack, type Lack, mayPass, RETRY_MS } from '../lack.ts';
  import Later from '../Later.svelte';
  import { clock, random } from '../services.ts';

  interface Props {
    code: string;
    /** A code that moves a seat here, which only a match has. */
    transfer: string | undefined;
  }

  const PAGES = {
    match: () => import('./RoomPage.svelte'),
    quiz: () => import('$lib/quiz/pupil/QuizPage.svelte'),
  };

  /** Finds out whether a code is a match's or a quiz's, and loads only that page. */
  const { code, transfer }: Props = $props();
  let Page: Component<Props> | undefined = $state.raw();
  let trouble: { problem: Problem; lack?: Lack } | undefined = $state.raw();
  let retry: ReturnType<typeof setTimeout> | undefined;
  let isOver = false;

  async function open(): Promise<void> {
    const found = transfer
      ? ({ ok: true, value: 'match' } as const)
      : await findRoomKind(app.arcade, { io, clock, random }, addressOf(code));
    if (found.ok) {
      Page = (await PAGES[found.value]().catch(() => undefined))?.default;
      if (!Page) trouble = { problem: { code: 'not-loaded', params: {} } };
      return;
    }
    const { problem } = found;
    trouble = { problem, lack: problem.code === 'unreachable' ? await findLack() : undefined };
    if (mayPass(problem, trouble.lack) && !isOver) retry = setTimeout(() => void open(), RETRY_MS);
  }

  onMount(() => {
    void open();
    return () => {
      isOver = true;
      clearTimeout(retry);
    };
  });
</script>

{#if Page}
  <Page {code} {transfer} />
{:else if trouble}
  <Later loading={import('./Doorway.svelte')}>
    {#snippet children({ default: Doorway })}<Doorway {...trouble} isUnknown />{/snippet}
  </Later>
{/if}
