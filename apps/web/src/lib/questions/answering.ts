import type { Answer, AnswerDraft, AnswerKey, Shown } from '@worldcraft/core/questions';
import type { CellTable } from '$lib/table/table.svelte.ts';

/** A question's key, with the answer that it got: `null` if time ran out. */
export type Marked = AnswerKey & { readonly chosen: Answer | null; readonly right: boolean };

/** Whoever takes a question's answer: a game, or a preview. */
export interface AnswerTable extends CellTable {
  enter(text: string): Promise<boolean>;
}

/** What the controls for each kind of answer are given. */
export interface AnswerProps {
  readonly shown: Shown;
  readonly draft: AnswerDraft;
  readonly table: AnswerTable;
  /** The question, as plain text. */
  readonly label: string;
  /** That of the question, if it is known. */
  readonly language?: string;
  readonly marked?: Marked;
  /** Options that a hint has struck out. */
  readonly struck?: readonly number[];
  /** Whether the question has the page to itself, and so takes the focus and the letter keys. */
  readonly ownsPage?: boolean;
}

/** An attachment that focuses a control, unless the player has put the focus on another. */
export function takeFocus(control: HTMLElement): void {
  if (document.activeElement?.contains(control)) control.focus({ preventScroll: true });
}
