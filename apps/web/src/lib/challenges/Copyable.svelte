<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import { sharingMessages } from './messages.ts';

  const { value }: { value: string } = $props();
  const text = $derived(sharingMessages[app.language]);
  let block: HTMLElement | undefined = $state();
  let outcome: 'copied' | 'notCopied' | undefined = $state();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      outcome = 'copied';
    } catch {
      // There is no clipboard on a page that is served without HTTPS.
      if (block) getSelection()?.selectAllChildren(block);
      outcome = 'notCopied';
    }
  }
</script>

<pre bind:this={block}>{value}</pre>
<div class="cluster">
  <button class="button primary" onclick={copy}>{text.copy}</button>
  <span role="status">{outcome ? text[outcome] : ''}</span>
</div>

<style>
  pre {
    margin: 0;
    padding: 0.75rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font: 0.9375rem/1.5 var(--mono);
    text-align: start;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
