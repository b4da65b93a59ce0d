<script lang="ts">
  import type { BoardTable } from './table.svelte.ts';

  const { table, label, action }: { table: BoardTable; label: string; action: string } = $props();
  let typed = $state('');
  let input: HTMLElement | undefined = $state();

  export function focus(): void {
    input?.focus();
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const line = typed;
    if (line.trim() === '') return;
    typed = '';
    // A refused line comes back to be mended, unless it is a secret that others might see.
    if (!(await table.enter(line)) && !table.snapshot.masked) typed ||= line;
  }
</script>

<form onsubmit={submit}>
  <input
    class="input"
    type={table.snapshot.masked ? 'password' : 'text'}
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="go"
    bind:this={input}
    bind:value={typed}
  />
  <button class="button" aria-disabled={!table.open}>{action}</button>
</form>

<style>
  form {
    display: flex;
    gap: 0.5rem;
  }

  button {
    flex: none;
  }
</style>
