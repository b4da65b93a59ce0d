<script lang="ts">
  import type { Localised } from '@worldcraft/core';
  import { coachMessages } from '@worldcraft/core/coach';
  import { tick } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { coachPageMessages } from './messages.ts';

  const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4';

  interface Props {
    rows: readonly string[];
    /** Rows, from 1, that may be mistyped. */
    suspects: readonly number[];
    /** Gives what is wrong with the new text, if it was refused. */
    onedit: (index: number, text: string) => Localised | undefined;
    onremove: (index: number) => void;
  }

  /** The moves and replies that the solver has been given. */
  const { rows, suspects, onedit, onremove }: Props = $props();
  const text = $derived(coachPageMessages[app.language]);
  let list: HTMLElement | undefined = $state();
  let edit: { index: number; text: string; refusal?: Localised | undefined } | undefined = $state();
  // Once the rows have changed, the index may be that of another.
  let editedRows: readonly string[] | undefined = $state.raw();

  function startEdit(index: number, row: string): void {
    edit = { index, text: row };
    editedRows = rows;
  }

  async function endEdit(index: number): Promise<void> {
    edit = undefined;
    await tick();
    list?.children[index]?.querySelector('button')?.focus();
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (!edit) return;
    edit.refusal = onedit(edit.index, edit.text);
    if (!edit.refusal) void endEdit(edit.index);
  }

  function takeFocus(input: HTMLElement): void {
    input.focus();
  }
</script>

<ol bind:this={list}>
  {#each rows as row, index (index)}
    {const suspect = $derived(suspects.includes(index + 1))}
    <li class={{ suspect }}>
      <span class="muted">{index + 1}</span>
      {#if edit?.index === index && editedRows === rows}
        <form onsubmit={save}>
          <input
            class="input"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-label={text.row(index + 1)}
            aria-invalid={edit.refusal !== undefined}
            bind:value={edit.text}
            onkeydown={({ key }) => key === 'Escape' && endEdit(index)}
            {@attach takeFocus}
          />
          <button class="button primary">{text.save}</button>
          <button type="button" class="button" onclick={() => endEdit(index)}>{text.cancel}</button>
          {#if edit.refusal}<p role="alert">{edit.refusal[app.language]}</p>{/if}
        </form>
      {:else}
        <p>
          <code>{row}</code>{#if suspect}<strong>{coachMessages[app.language].suspect}</strong>{/if}
        </p>
        <button
          class="button quiet"
          aria-label={text.edit(index + 1)}
          onclick={() => startEdit(index, row)}
        >
          <Icon path={PENCIL} />
        </button>
        <button
          class="button quiet"
          aria-label={text.remove(index + 1)}
          onclick={() => onremove(index)}
        >
          <Icon path={icons.close} />
        </button>
      {/if}
    </li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding-left: 0.5rem;
    border-radius: var(--radius);
  }

  li p {
    display: grid;
    flex: 1;
    line-height: 1.2;
  }

  form {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.5rem;
    padding: 0.5rem 0.5rem 0.5rem 0;
  }

  input {
    flex: 1 1 100%;
    min-width: 0;
    font-size: 1rem;
  }

  li form p {
    flex-basis: 100%;
    color: var(--bad);
  }

  code {
    font-family: var(--mono);
    overflow-wrap: anywhere;
  }

  .suspect {
    background: var(--bad-soft);
  }

  .suspect strong {
    color: var(--bad);
    font-size: 0.8125rem;
  }
</style>
