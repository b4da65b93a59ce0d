<script lang="ts">
  import type { Snippet } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import Icon from './Icon.svelte';
  import { icons } from './icons.ts';
  import { noteScreenChange } from './press-guard.ts';

  /** Open for as long as it is mounted. */
  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    noteScreenChange();
    return () => {
      dialog.close();
      noteScreenChange();
      if (opener instanceof HTMLElement && opener.isConnected) opener.focus();
    };
  }
</script>

<dialog class="panel" aria-labelledby={id} closedby="any" {onclose} {@attach open}>
  <div class="stack">
    <div class="top">
      <h2 {id}>{title}</h2>
      <button class="button quiet" aria-label={app.text.close} onclick={onclose}>
        <Icon path={icons.close} />
      </button>
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(34rem, 100vw - 1.25rem);
    max-width: none;
    max-height: calc(100dvh - 1.25rem);
    color: inherit;
    animation: rise var(--quick) ease-out;
  }

  dialog::backdrop {
    background: #1c1612a6;
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: -0.5rem -0.5rem -0.25rem 0;
  }

  h2 {
    overflow-wrap: anywhere;
  }

  @keyframes rise {
    from {
      translate: 0 0.75rem;
    }
  }
</style>
