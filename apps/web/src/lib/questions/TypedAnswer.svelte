<script lang="ts">
  import { answerMessages, MAX_TEXT, readAnswer } from '@worldcraft/core/questions';
  import { untrack } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import { answeringMessages } from './answer-messages.ts';
  import { type AnswerProps, takeFocus } from './answering.ts';

  interface Props extends Pick<AnswerProps, 'shown' | 'language' | 'ownsPage'> {
    draft: Pick<AnswerProps['draft'], 'written'>;
    table: Omit<AnswerProps['table'], 'pick'>;
  }

  /** A field for a text or a number. The keyboard is told to suggest and correct nothing. */
  const { shown, draft, table, language, ownsPage }: Props = $props();
  const id = $props.id();
  const text = $derived(answeringMessages[app.language]);
  const isNumber = $derived(shown.type === 'number');
  // The field leads and the draft follows, so that a slow save never takes back a key.
  let written = $state(untrack(() => draft.written ?? ''));
  let isRefused = $state(false);
  let field: HTMLInputElement | undefined = $state();

  const note = $derived.by(() => {
    const { problems } = answerMessages[app.language];
    if (isRefused) return problems[isNumber ? 'not-a-number' : 'no-answer']({});
    return shown.exact ? text.exact : '';
  });

  function write(value: string): void {
    written = value;
    isRefused = false;
    void table.act({ kind: 'write', text: value });
  }

  function insert(sign: string): void {
    if (!field) return;
    field.setRangeText(sign, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
    write(field.value);
  }

  function changeSign(): void {
    write(written.startsWith('-') ? written.slice(1) : `-${written}`);
  }

  function send(): void {
    isRefused = !readAnswer(written, shown).ok;
    if (isRefused) field?.focus();
    else void table.enter(written);
  }

  // Not a form of its own, as a preview may lie inside one.
  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    send();
  }
</script>

{#snippet key(sign: string, name: string, press: () => void)}
  <button
    type="button"
    class="button"
    aria-label={name}
    aria-disabled={!table.open}
    data-repeats
    onmousedown={(event) => event.preventDefault()}
    onclick={() => {
      if (!table.open) return;
      press();
      field?.focus();
    }}
  >
    {sign}
  </button>
{/snippet}

<div class="typed">
  <input
    class="input"
    lang={language}
    inputmode={isNumber ? 'decimal' : 'text'}
    enterkeyhint="send"
    autocomplete="off"
    autocapitalize="none"
    spellcheck="false"
    autocorrect="off"
    writingsuggestions="false"
    maxlength={MAX_TEXT}
    readonly={!table.open}
    aria-label={text.yours}
    aria-invalid={isRefused}
    aria-describedby={id}
    bind:value={() => written, write}
    bind:this={field}
    onkeydown={sendOnEnter}
    {@attach ownsPage && takeFocus}
  />
  <button type="button" class="button primary" aria-disabled={!table.open} onclick={send}>
    {text.send}
  </button>
  {#if isNumber}
    <!-- A phone's number pad may have no minus, and has the decimal sign of only one language. -->
    <div class="cluster">
      {@render key('±', text.sign, changeSign)}
      {@render key(text.decimalSign, text.decimal, () => insert(text.decimalSign))}
      {@render key('/', text.fraction, () => insert('/'))}
    </div>
  {/if}
  <p {id} class={isRefused ? 'refused' : 'muted'} aria-live="polite">{note}</p>
</div>

<style>
  .typed {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
    width: min(100%, 32rem);
    margin: 0 auto;
  }

  input {
    min-height: 3.25rem;
    font-size: 1.1875rem;
  }

  .cluster,
  p {
    grid-column: 1 / -1;
  }

  .cluster .button {
    width: 3.25rem;
    font: 600 1.25rem/1 var(--mono);
  }

  .refused {
    color: var(--bad);
    font-weight: 700;
  }
</style>
