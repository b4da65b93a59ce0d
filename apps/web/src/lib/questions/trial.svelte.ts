import type { Gesture } from '@worldcraft/core';
import {
  answerControls,
  type AnswerDraft,
  type AnswerKey,
  isRight,
  readAnswer,
  type Shown,
  shownOf,
} from '@worldcraft/core/questions';
import type { AnswerTable, Marked } from './answering.ts';

const controls = answerControls();

/** One try at one question, with no game behind it and nothing stored. */
export class Trial implements AnswerTable {
  readonly shown: Shown;
  draft: AnswerDraft;
  marked: Marked | undefined = $state.raw();
  readonly #key: AnswerKey;

  constructor(key: AnswerKey) {
    this.#key = key;
    this.shown = shownOf(key);
    this.draft = $state.raw(controls.begin(this.shown));
  }

  get open(): boolean {
    return this.marked === undefined;
  }

  act(gesture: Gesture): Promise<boolean> {
    const { draft, move } = controls.step(this.draft, gesture, this.shown);
    this.draft = draft;
    return move === undefined ? Promise.resolve(true) : this.enter(move);
  }

  pick(cell: string | (() => string)): Promise<boolean> {
    return this.act({ kind: 'pick', cell: typeof cell === 'string' ? cell : cell() });
  }

  enter(text: string): Promise<boolean> {
    const answer = readAnswer(text, this.shown);
    if (!this.open || !answer.ok) return Promise.resolve(false);
    this.marked = { ...this.#key, chosen: answer.value, right: isRight(this.#key, answer.value) };
    return Promise.resolve(true);
  }
}
