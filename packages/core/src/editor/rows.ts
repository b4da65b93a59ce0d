import type { PackItems } from '../kit/content.ts';
import type { PackNotes, Prompt, QuestionType } from '../kit/question.ts';
import type { PackDraft } from '../packs/pack.ts';
import { ANSWER_COUNTS, QUESTION_TYPES } from '../questions/limits.ts';

/** A kind of question as the editor offers it. True or false is stored as a choice. */
export type QuestionKind = QuestionType | 'truth';

/** Every kind, in the order in which they are offered. */
export const QUESTION_KINDS: readonly QuestionKind[] = QUESTION_TYPES.flatMap<QuestionKind>(
  (type) => (type === 'choice' ? [type, 'truth'] : type),
);

/** An option, an accepted answer or a thing to put in order. It may still be empty. */
export interface RowAnswer {
  readonly text: string;
  readonly isRight: boolean;
}

interface RowBase {
  readonly category: string;
  /** Set on a draft that must not be played until someone edits or accepts it, however whole it looks. */
  readonly held?: Pick<PackDraft, 'row' | 'code'>;
}

/** Kinds of one family show the same answers. */
export type Family = 'options' | 'truth' | 'typed' | 'number';

/** A question as it stands in the editor, with all that was typed. */
export interface QuestionRow extends RowBase, Prompt, Pick<PackNotes, 'difficulty'> {
  readonly kind: QuestionKind;
  readonly answers: readonly RowAnswer[];
  /** The answers that it had as other kinds, for when it is changed back. */
  readonly setAside: Readonly<Partial<Record<Family, readonly RowAnswer[]>>>;
  readonly exact: boolean;
  readonly tolerance: string;
  readonly explanation: string;
}

/** A word as it stands in the editor. */
export interface WordRow extends RowBase {
  readonly kind: 'word';
  readonly word: string;
  readonly clue: string;
}

/** A question or a word. A row is never changed, so what is worked out from one can be cached. */
export type Row = QuestionRow | WordRow;

/** All that is being edited. */
export interface Work {
  readonly kind: PackItems['kind'];
  /** As typed, so perhaps not one that a pack may have. */
  readonly name: string;
  /** Never empty. */
  readonly rows: readonly Row[];
  /** The index of the row on show. */
  readonly at: number;
  /** `data:` URLs by id. It keeps those that have been removed, for undoing. */
  readonly pictures: Readonly<Record<string, string>>;
}

export const NO_ANSWER: RowAnswer = { text: '', isRight: false };

const USUAL_OPTIONS = 4;

export function familyOf(kind: QuestionKind): Family {
  return kind === 'truth' || kind === 'typed' || kind === 'number' ? kind : 'options';
}

/** The fewest and the most answers that a kind of question has. */
export function answerCounts(kind: QuestionKind): readonly [min: number, max: number] {
  return kind === 'truth' ? [2, 2] : ANSWER_COUNTS[kind];
}

/** Whether some of a kind's answers are marked as right. */
export function hasKey(kind: QuestionKind): boolean {
  return kind === 'choice' || kind === 'truth' || kind === 'several';
}

/** Adds empty answers, up to the number that a new question of this kind has. */
export function padded(answers: readonly RowAnswer[], kind: QuestionKind): RowAnswer[] {
  const length = familyOf(kind) === 'options' ? USUAL_OPTIONS : 1;
  return [...answers, ...Array.from({ length: length - answers.length }, () => NO_ANSWER)];
}

export const BLANK_QUESTION: QuestionRow = {
  kind: 'choice',
  question: '',
  answers: padded([], 'choice'),
  setAside: {},
  exact: false,
  tolerance: '',
  category: '',
  difficulty: null,
  explanation: '',
};

export const BLANK_WORD: WordRow = { kind: 'word', word: '', clue: '', category: '' };

/** The row that a new pack begins with. */
export function firstRow(kind: PackItems['kind']): Row {
  return kind === 'words' ? BLANK_WORD : BLANK_QUESTION;
}

/** An empty row to follow another, with the settings that a run of rows tends to share. */
export function rowAfter(row: Row): Row {
  if (row.kind === 'word') return { ...BLANK_WORD, category: row.category };
  const { kind, category, exact, seconds } = row;
  const answers =
    kind === 'truth' ? row.answers.map(({ text }) => ({ text, isRight: false })) : padded([], kind);
  return { ...BLANK_QUESTION, kind, category, exact, seconds, answers };
}

/** Whether an option or an accepted answer has any text. */
export function isFilled({ text }: RowAnswer): boolean {
  return text.trim() !== '';
}

/** Whether nothing has been written in a row, beyond what it may have taken from the one before. */
export function isBlank(row: Row): boolean {
  if (row.held) return false;
  if (row.kind === 'word') return (row.word + row.clue).trim() === '';
  const all: QuestionRow['setAside'] = { ...row.setAside, [familyOf(row.kind)]: row.answers };
  const { options = [], typed = [], number = [] } = all;
  return (
    (row.question + row.explanation + row.tolerance).trim() === '' &&
    !row.picture &&
    ![...options, ...typed, ...number].some(isFilled)
  );
}
