<script lang="ts">
  import type { HostSession, StoredQuiz } from '@worldcraft/core/quiz';
  import { onMount } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import { onStoreChange } from '$lib/storage/changes.ts';
  import { findQuiz, resumeQuiz } from '../clients.ts';
  import Hosting from './Hosting.svelte';
  import { hostMessages } from './messages.ts';
  import Unavailable from './Unavailable.svelte';

  /** Keeps a quiz's session open for as long as its page is. */
  const { quiz }: { quiz: StoredQuiz } = $props();
  const text = $derived(hostMessages[app.language]);
  let session: HostSession | undefined = $state.raw();
  let hasFailed = $state(false);
  let hasLeft = false;

  async function open(stored: StoredQuiz): Promise<void> {
    const opened = await resumeQuiz(stored).catch(() => undefined);
    hasFailed = !opened;
    if (hasLeft) return opened?.close();
    void session?.close();
    session = opened;
  }

  /** Teams have no server to tell one tab what another has done. */
  async function catchUp(): Promise<void> {
    const stored = await findQuiz(quiz.id);
    const known = session?.quiz.log?.entries.length ?? Infinity;
    if (stored?.log && stored.log.entries.length > known) await open(stored);
  }

  onMount(() => {
    void open(quiz);
    return () => {
      hasLeft = true;
      void session?.close();
    };
  });

  onMount(() =>
    onStoreChange((changes) => {
      if (quiz.log && changes.some(({ key }) => key === quiz.id)) void catchUp();
    }),
  );
</script>

{#if session}
  {#key session}<Hosting {session} />{/key}
{:else if hasFailed}
  <Unavailable title={text.unreachable} body={text.reload} id={quiz.id} />
{/if}
