<script lang="ts">
  import { beforeNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import { icons } from '$lib/ui/icons.ts';
  import Modal from '$lib/ui/Modal.svelte';
  import type { Editor } from './editor.svelte.ts';
  import Notice from './Notice.svelte';
  import { savingMessages } from './saving-messages.ts';
  import Tool from './Tool.svelte';

  /** Trouble with the store, news from other tabs, and a warning before unsaved work is left. */
  const { editor }: { editor: Editor } = $props();
  const { autosave } = $derived(editor);
  const { failure, news } = $derived(autosave);
  const text = $derived(savingMessages[app.language]);
  const trouble = $derived(
    failure &&
      `${text.failure[failure]} ${autosave.isJournalled ? text.journalled : text.notJournalled}`,
  );
  let leave: (() => void) | undefined = $state.raw();
  let isLeaving = false;

  beforeNavigate(({ willUnload, to, delta, cancel }) => {
    autosave.noteLeaving();
    if (isLeaving || !(willUnload ? autosave.isAtRisk : failure)) return;
    // For a page that is about to unload, this makes the browser ask.
    cancel();
    if (willUnload || !to) return;
    leave = () => {
      isLeaving = true;
      if (delta) history.go(delta);
      // eslint-disable-next-line svelte/no-navigation-without-resolve -- It is a whole address already.
      else void goto(to.url);
    };
  });

  async function download(): Promise<void> {
    await (await import('./rescue.ts')).downloadWork(editor.toPack());
  }
</script>

{#snippet downloadButton()}
  <button class="button primary" onclick={download}>{text.download}</button>
{/snippet}

{#snippet closeButton()}
  <Tool label={app.text.close} icon={icons.close} onclick={() => (autosave.news = undefined)} />
{/snippet}

<div role="alert">
  {#if trouble}
    <Notice message={trouble}>
      {@render downloadButton()}
      {#if app.keepsData}<button class="button" onclick={() => autosave.sync()}>
          {text.retry}
        </button>{/if}
    </Notice>
  {/if}
  {#if news?.kind === 'forked'}
    <Notice message={text.forked(autosave.name)}>
      <a class="button" href={resolve(`/packs/edit/?pack=${news.other}`)}>{text.openOther}</a>
      {@render closeButton()}
    </Notice>
  {:else if news?.kind === 'changed'}
    {const { earlier } = $derived(news)}
    <Notice message={text.changed}>
      {#if earlier}
        <button class="button" onclick={() => autosave.keepEarlier(earlier)}>
          {text.keepEarlier}
        </button>
      {/if}
      {@render closeButton()}
    </Notice>
  {:else if news?.kind === 'removed'}
    <Notice message={text.removed}>
      <button class="button primary" onclick={() => autosave.restore()}>{text.restore}</button>
    </Notice>
  {/if}
</div>

{#if leave}
  <Modal title={text.leave.title} onclose={() => (leave = undefined)}>
    <p>{trouble}</p>
    <div class="cluster">
      {@render downloadButton()}
      <button class="button" onclick={() => (leave = undefined)}>{text.leave.stay}</button>
      <button class="button" onclick={leave}>{text.leave.go}</button>
    </div>
  </Modal>
{/if}
