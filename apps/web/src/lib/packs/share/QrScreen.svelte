<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import { noteScreenChange } from '$lib/ui/press-guard.ts';
  import { drawQr } from '$lib/ui/qr.ts';
  import { shareMessages } from './messages.ts';

  /** From this version on, a projected code no longer scans from the back of a room. */
  const DENSE_VERSION = 25;

  /** A link's QR code, as large as the screen allows. */
  const { link, name, onclose }: { link: string; name: string; onclose: () => void } = $props();
  const text = $derived(shareMessages[app.language]);
  const id = $props.id();
  let dialog: HTMLDialogElement | undefined = $state();

  function open(element: HTMLDialogElement): () => void {
    element.showModal();
    noteScreenChange();
    return noteScreenChange;
  }
</script>

<dialog aria-labelledby={id} bind:this={dialog} {onclose} {@attach open}>
  <div class="stack side">
    <h2 {id}>{name}</h2>
    <p>{text.scan}</p>
    <button class="button" onclick={() => dialog?.close()}>{app.text.close}</button>
  </div>
  {#await drawQr(link) then { size, version, path }}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label={text.codeOf(name)}>
      <path d={path} />
    </svg>
    {#if version >= DENSE_VERSION}<p class="remark">{text.dense}</p>{/if}
  {:catch}
    <p class="remark">{text.codeFailed}</p>
  {/await}
</dialog>

<style>
  /* Scanners want black on white, in the dark theme too. */
  dialog[open] {
    display: grid;
    place-content: center;
    place-items: center;
    width: 100vw;
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: 0;
    border: 0;
    background: #fff;
    color: #000;
    color-scheme: light;
    text-align: center;
  }

  .side {
    --gap: 0.75rem;

    justify-items: center;
    padding: 1rem;
  }

  h2 {
    font-size: clamp(1.375rem, 3vw, 3rem);
    overflow-wrap: anywhere;
  }

  .remark {
    padding: 0 1rem 1rem;
  }

  svg {
    width: min(100vw, 70dvh);
    shape-rendering: crispedges;
  }

  @media (orientation: landscape) {
    dialog[open] {
      grid-template: 1fr auto / minmax(0, 1fr) auto;
    }

    svg {
      grid-area: 1 / 2 / 3;
      width: min(75vw, 100dvh);
    }
  }
</style>
