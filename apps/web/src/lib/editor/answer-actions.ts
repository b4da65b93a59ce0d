// The way through a question by keyboard: its text, each answer, the right one's letter, the next.
import {
  answerCounts,
  hasKey,
  isFilled,
  moved,
  type QuestionRow,
  rightAnswers,
  spliced,
  withMark,
} from '@worldcraft/core/editor';
import type { Editor } from './editor.svelte.ts';
import { focusField, MAIN_FIELD } from './focus.ts';
import type { KeyMap } from './keys.ts';

export function letterOf({ kind, answers }: QuestionRow, index: number): string {
  return kind === 'truth'
    ? (answers[index]?.text.charAt(0) ?? '')
    : String.fromCharCode('A'.charCodeAt(0) + index);
}

/** What can be done to the answers of the question on show. */
export class AnswerActions {
  readonly #editor: Editor;
  readonly #row: QuestionRow;

  constructor(editor: Editor, row: QuestionRow) {
    this.#editor = editor;
    this.#row = row;
  }

  get canAdd(): boolean {
    return this.#row.answers.length < answerCounts(this.#row.kind)[1];
  }

  get canRemove(): boolean {
    return this.#row.answers.length > answerCounts(this.#row.kind)[0];
  }

  /** Goes from the question to its answers. */
  begin(): void {
    focusField(this.#row.kind === 'truth' ? `mark-${rightAnswers(this.#row)[0] ?? 0}` : 'answer-0');
  }

  add(): void {
    const { answers } = this.#row;
    this.#editor.edit({ answers: [...answers, { text: '', isRight: false }] });
    focusField(`answer-${answers.length}`);
  }

  remove(index: number): void {
    this.#editor.edit({ answers: spliced(this.#row.answers, index, 1) });
    focusField(`answer-${Math.max(0, index - 1)}`);
  }

  move(from: number, to: number): void {
    if (!(to in this.#row.answers)) return;
    this.#editor.edit({ answers: moved(this.#row.answers, from, to) });
    focusField(`answer-${to}`);
  }

  mark(index: number): void {
    this.#editor.edit({ answers: withMark(this.#row, index) });
  }

  /** The keys of an answer's text. */
  textKeys(index: number): KeyMap {
    const { answers } = this.#row;
    const text = answers[index]?.text ?? '';
    const isLast = index === answers.length - 1;
    // In a long answer the arrows move between its lines.
    const isShort = text.length < 25;
    return {
      Enter: this.#leave.bind(this, index),
      Backspace: text === '' && this.canRemove && this.remove.bind(this, index),
      ArrowUp: isShort && focusField.bind(null, index > 0 ? `answer-${index - 1}` : MAIN_FIELD),
      ArrowDown: isLast
        ? text !== '' && this.canAdd && this.add.bind(this)
        : isShort && focusField.bind(null, `answer-${index + 1}`),
      'Alt+ArrowUp': this.move.bind(this, index, index - 1),
      'Alt+ArrowDown': this.move.bind(this, index, index + 1),
    };
  }

  /** The keys of the marks: an answer's letter or number marks it, and a single choice is then done. */
  markKeys(): KeyMap {
    const row = this.#row;
    const keys = row.answers.flatMap((answer, index) => {
      const pick = (): void => {
        if (!isFilled(answer)) return;
        this.mark(index);
        if (row.kind !== 'several') this.#editor.advance();
      };
      const letter = letterOf(row, index).toLowerCase();
      return [letter, `Shift+${letter}`, String(index + 1)].map((key) => [key, pick] as const);
    });
    const confirm = (): void => {
      if (this.#hasRightAnswer()) this.#editor.advance();
    };
    return { ...Object.fromEntries(keys), Enter: confirm };
  }

  #hasRightAnswer(): boolean {
    const { answers } = this.#row;
    return rightAnswers(this.#row).some((index) => answers[index]?.text.trim());
  }

  /** Enter in an answer. An empty one ends the list, once there are enough. */
  #leave(index: number): void {
    const { kind, answers } = this.#row;
    const goesOn = answers.slice(index).some(isFilled);
    const isLast = index === answers.length - 1;
    if (goesOn && !isLast) focusField(`answer-${index + 1}`);
    else if (goesOn && kind === 'order' && this.canAdd) this.add();
    else this.finish();
  }

  /** Goes to the answers or to the marks if they are wanting, and else to the next question. */
  finish(): void {
    const { kind, answers } = this.#row;
    if (answers.filter(isFilled).length < answerCounts(kind)[0])
      focusField(`answer-${answers.findIndex((answer) => !isFilled(answer))}`);
    else if (hasKey(kind) && !this.#hasRightAnswer()) focusField('mark-0');
    else this.#editor.advance();
  }
}
