<script lang="ts">
  import {
    answerCounts,
    fitsInStore,
    hasKey,
    isFilled,
    type QuestionRow,
    rightAnswers,
    withText,
  } from '@worldcraft/core/editor';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { AnswerActions, letterOf } from './answer-actions.ts';
  import type { Editor } from './editor.svelte.ts';
  import { focusField } from './focus.ts';
  import { editorIcons } from './icons.ts';
  import Mark from './Mark.svelte';
  import { questionFormMessages } from './question-messages.ts';
  import TextBox from './TextBox.svelte';
  import Tool from './Tool.svelte';

  const { editor, row }: { editor: Editor; row: QuestionRow } = $props();
  const text = $derived(questionFormMessages[app.language]);
  const actions = $derived(new AnswerActions(editor, row));
  const right = $derived(rightAnswers(row));
  const most = $derived(answerCounts(row.kind)[1]);
  const isTyped = $derived(row.kind === 'typed' || row.kind === 'number');
  let isAsking = $state(false);
  const legend = $derived.by(() => {
    if (!isAsking || !hasKey(row.kind)) return text.legends[row.kind];
    const letters = row.answers.flatMap((each, index) =>
      isFilled(each) ? letterOf(row, index) : [],
    );
    return text.askKey[row.kind === 'several' ? 'several' : 'one'](letters.join(', '));
  });

  /** A mark that is taken away loses the focus in the middle of an update, when no state may change. */
  function noteFocus(isFocused: boolean): void {
    queueMicrotask(() => (isAsking = isFocused));
  }

  function nameOf(index: number): string {
    if (isTyped) return text.answer(index + 1);
    return row.kind === 'order' ? text.item(index + 1) : text.option(letterOf(row, index));
  }

  function takeList(index: number, list: string): boolean {
    if (!list.includes('\n')) return false;
    const lines = list.split('\n').filter((line) => line.trim());
    if (lines.length > most) editor.refusal = ({ listTooLong }) => listTooLong(most);
    else if (!lines.every(fitsInStore)) editor.refusal = ({ textTooLong }) => textTooLong;
    else {
      editor.edit({ answers: withText(row, index, list) });
      focusField(`answer-${index + Math.max(0, lines.length - 1)}`);
    }
    return true;
  }
</script>

{#snippet mark(index: number, label: string, shown: string)}
  <Mark
    {actions}
    {index}
    {label}
    text={shown}
    isOn={right.includes(index)}
    several={row.kind === 'several'}
    onfocused={noteFocus}
  />
{/snippet}

<fieldset class={[row.kind, { asking: isAsking && hasKey(row.kind) }]}>
  <legend>{legend}</legend>
  <div class="answers">
    {#each row.answers as answer, index (index)}
      {const name = $derived(nameOf(index))}
      {#if row.kind === 'truth'}
        {@render mark(index, answer.text, answer.text)}
      {:else}
        <div class={['answer', { right: right.includes(index) }]}>
          {#if hasKey(row.kind)}
            {@render mark(index, text.isRight(name), letterOf(row, index))}
          {:else if !isTyped}
            <span class="place" aria-hidden="true">
              {row.kind === 'order' ? index + 1 : letterOf(row, index)}
            </span>
          {/if}
          <TextBox
            {editor}
            field="answer-{index}"
            label={name}
            placeholder={name}
            value={answer.text}
            keepsCase={isTyped}
            keys={actions.textKeys(index)}
            onedit={(value, group) => editor.edit({ answers: withText(row, index, value) }, group)}
            onlist={(list) => takeList(index, list)}
          />
          <div class="tools">
            {#if !isTyped}
              <Tool
                label="{editor.text.moveUp}: {name}"
                icon={editorIcons.up}
                isOff={index === 0}
                skipsTab
                onclick={() => actions.move(index, index - 1)}
              />
            {/if}
            {#if !isTyped || actions.canRemove}
              <Tool
                label="{editor.text.remove}: {name}"
                icon={icons.close}
                isOff={!actions.canRemove}
                skipsTab
                onclick={() => actions.remove(index)}
              />
            {/if}
          </div>
        </div>
      {/if}
    {/each}
  </div>
  {#if actions.canAdd}
    <button class="button quiet add" onclick={() => actions.add()}>
      <Icon path={icons.plus} size="1em" />{isTyped ? text.addAnswer : text.addOption}
    </button>
  {:else if most > 2}
    <p class={['muted', { over: row.answers.length > most }]}>{text.most(most)}</p>
  {/if}
</fieldset>

<style>
  legend {
    margin-bottom: 0.5rem;
    padding: 0;
    color: var(--muted);
    font-size: 0.9375rem;
  }

  .asking legend {
    color: var(--accent);
    font-weight: 700;
  }

  .asking {
    --focus: var(--accent);
  }

  .answers {
    display: grid;
    gap: 0.5rem;
  }

  .truth .answers {
    --mark-height: 3.5rem;

    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
    margin-bottom: 0.5rem;
    font-size: 1.125rem;
  }

  .answer {
    display: flex;
    gap: 0.5rem;
    align-items: start;
    min-width: 0;
  }

  .right {
    --box-colour: var(--good-soft);
  }

  .place {
    flex: none;
    width: 1.5rem;
    color: var(--muted);
    font: 600 1rem/2.75rem var(--mono);
    text-align: center;
  }

  .tools {
    --tool-width: 1.75rem;

    display: flex;
    margin-inline: -0.25rem -0.4rem;
    font-size: 0.8125rem;
  }

  .tools:empty {
    display: none;
  }

  .add,
  p {
    margin-top: 0.25rem;
    font-size: 0.9375rem;
  }

  .add {
    color: var(--accent);
  }

  .over {
    color: var(--bad);
    font-weight: 700;
  }
</style>
