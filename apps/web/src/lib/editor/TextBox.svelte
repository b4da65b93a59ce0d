<script lang="ts">
  import { excessOf, fitsInStore } from '@worldcraft/core/editor';
  import { MAX_TEXT } from '@worldcraft/core/questions';
  import { flushSync } from 'svelte';
  import type { Editor } from './editor.svelte.ts';
  import { handleKey, type KeyMap } from './keys.ts';

  interface Props {
    editor: Editor;
    /** Its name for moving the focus. */
    field: string;
    label: string;
    showsLabel?: boolean;
    placeholder?: string;
    value: string;
    /** Whether Shift+Enter breaks a line. */
    hasLines?: boolean;
    /** Stops a phone from adding a capital, which a dictation would then ask for. */
    keepsCase?: boolean;
    /** Enter goes on to the next row, unless these say otherwise. */
    keys?: KeyMap;
    /** `group` is for undoing. */
    onedit: (value: string, group?: string) => void;
    /** Is offered a pasted text, and says whether it has dealt with it as a list. */
    onlist?: (text: string) => boolean;
  }

  /** A field that grows with its text, and shows the limit when it is near. */
  const {
    editor,
    field,
    label,
    showsLabel,
    placeholder,
    value,
    hasLines,
    keepsCase,
    keys,
    onedit,
    onlist,
  }: Props = $props();
  const id = $props.id();
  const length = $derived(value.length > 0.9 * MAX_TEXT ? Array.from(value).length : undefined);

  function isRefused(text: string): boolean {
    if (fitsInStore(text)) return false;
    editor.refusal = ({ textTooLong }) => textTooLong;
    return true;
  }

  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { selectionStart, selectionEnd } = event.currentTarget;
    const pasted = event.clipboardData?.getData('text/plain').replace(/\r\n?/g, '\n');
    if (!pasted) return;
    const text = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    if (!onlist?.(text) && !isRefused(text)) return;
    event.preventDefault();
  }

  function oninput(event: Event & { currentTarget: HTMLTextAreaElement }): void {
    const box = event.currentTarget;
    const text = box.value;
    // A run of typing is undone as one, and so is a run of deleting. Typing over a selection is neither.
    const isKey = Math.abs(text.length - value.length) <= 1;
    const group = isKey ? `${field} ${text.length < value.length ? 'delete' : 'type'}` : undefined;
    // A phone's keyboard pastes by typing.
    const isList = text.includes('\n') && onlist?.(text);
    if (!isList && !isRefused(text)) onedit(text, group);
    flushSync();
    if (box.value !== value) box.value = value;
  }

  function onkeydown(event: KeyboardEvent): void {
    const enter = keys?.Enter ?? (() => editor.advance());
    handleKey(event, { ...keys, Enter: enter, 'Shift+Enter': !hasLines && enter });
  }
</script>

<div class="box">
  <label for={id} class={{ 'visually-hidden': !showsLabel }}>{label}</label>
  <div class="sizer" data-text={value || placeholder}>
    <textarea
      {id}
      class="input"
      rows="1"
      enterkeyhint="next"
      autocapitalize={keepsCase ? 'off' : undefined}
      data-field={field}
      aria-invalid={excessOf(value) > 0}
      aria-describedby={length === undefined ? undefined : `${id}-limit`}
      {placeholder}
      {value}
      {oninput}
      {onpaste}
      {onkeydown}></textarea>
  </div>
  {#if length !== undefined}
    <p id="{id}-limit" class={{ over: length > MAX_TEXT }}>{editor.text.limit(length)}</p>
  {/if}
</div>

<style>
  .box {
    position: relative;
    flex: 1;
    min-width: 0;
  }

  label {
    display: block;
    margin-bottom: 0.25rem;
    font-weight: 700;
  }

  .sizer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    font: var(--box-font, 1rem/1.4 var(--text));
  }

  /* An unseen copy of the text gives the field its height. */
  .sizer::after {
    content: attr(data-text) ' ';
    border: 1.5px solid;
    visibility: hidden;
  }

  .sizer::after,
  textarea {
    grid-area: 1 / 1;
    min-height: var(--box-height, 2.75rem);
    padding: 0.58rem 0.75rem;
    font: inherit;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  textarea {
    overflow: hidden;
    background: var(--box-colour, var(--surface));
    resize: none;
    scroll-margin-block: 4rem;
  }

  textarea:focus-visible {
    outline-color: var(--accent);
    outline-offset: -1px;
  }

  textarea::placeholder {
    font-weight: 400;
  }

  p {
    color: var(--muted);
    font-size: 0.875rem;
    text-align: right;
  }

  .over {
    color: var(--bad);
    font-weight: 700;
  }
</style>
