<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import { drawQr } from '$lib/ui/qr.ts';
  import { roomDialogMessages } from './messages.ts';

  /** The two ways in for a device that is close by: a QR code to scan, and a code to type. */
  const { url, code, hint }: { url: string; code: string; hint?: string } = $props();
  const text = $derived(roomDialogMessages[app.language]);
</script>

<div class="codes">
  <div class="qr">
    {#await drawQr(url) then { size, path }}
      <svg viewBox="0 0 {size} {size}" role="img" aria-label={text.qr}><path d={path} /></svg>
    {/await}
  </div>
  <div>
    <p class="eyebrow">{text.code}</p>
    <p class="code" translate="no">{code}</p>
    {#if hint}<p class="muted hint">{hint}</p>{/if}
  </div>
</div>

<style>
  .codes {
    container-type: inline-size;
    display: grid;
    grid-template-columns: min(46%, 13rem) minmax(0, 1fr);
    gap: 0.75rem;
    align-items: center;
    text-align: center;
  }

  /* Scanners want black on white, in the dark theme too. */
  .qr {
    aspect-ratio: 1;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: #fff;
  }

  svg {
    shape-rendering: crispedges;
  }

  .code {
    color: var(--accent);
    font: 600 min(11cqi, 3.25rem) / 1.15 var(--mono);
    letter-spacing: 0.04em;
    user-select: all;
  }

  .hint {
    font-size: 0.875rem;
    line-height: 1.25;
  }
</style>
