<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    primary?: boolean;
    busy?: boolean;
    accept?: string;
    onchoose: (file: File) => Promise<void>;
    children: Snippet;
  }

  const { primary = false, busy = false, accept, onchoose, children }: Props = $props();

  async function choose({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    const file = input.files?.[0];
    if (file) await onchoose(file);
    // Lets the same file be chosen again once it has been mended.
    input.value = '';
  }
</script>

<label class={['button', { primary }]}>
  {@render children()}<input type="file" {accept} aria-disabled={busy} onchange={choose} />
</label>

<style>
  label {
    position: relative;
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
