// Answers as Moodle has them, in GIFT and in XML alike.
import type { PackQuestion } from '@worldcraft/core';
import { placesWhere } from '../counting.ts';
import { type Draft, type DraftKey, faultyKey, notice, optionsKey, typedKey } from '../drafts.ts';
import { withoutOwnLetters } from '../labels.ts';

export const FULL_MARKS = 100;

/** An answer, with the percentage of the marks that it earns. */
export interface Weighted {
  readonly text: string;
  readonly credit: number;
  readonly feedback: string;
  /** Whether it is a picture or a sound, with no text. */
  readonly isMedia?: boolean;
}

/** Where only one option is taken, that with full marks is right. Otherwise, all that earn any are. */
export function weightedKey(options: readonly Weighted[], takesOne: boolean): DraftKey {
  const written = options.map(({ text }) => text);
  const bare = withoutOwnLetters(written);
  const texts = bare ?? written;
  if (options.some(({ isMedia }) => isMedia)) return faultyKey(texts, 'unsupported-type');
  const full = placesWhere(options, ({ credit }) => credit >= FULL_MARKS);
  const earning = placesWhere(options, ({ credit }) => credit > 0);
  const right = takesOne && full.length > 0 ? full : earning;
  if (right.length === 0) return faultyKey(texts, 'no-right-answer');
  return {
    key: optionsKey(texts, right),
    fault: takesOne && right.length > 1 ? 'several-right-answers' : undefined,
    notice: right.length < earning.length ? 'partial-credit' : bare && 'letters-dropped',
  };
}

/** The texts that earn full marks are accepted. A star stands for any text, which no typed answer can. */
export function acceptedKey(answers: readonly Weighted[], exact: boolean): DraftKey {
  const earning = answers.filter(({ credit }) => credit > 0);
  const accepted = earning
    .filter(({ credit, text }) => credit >= FULL_MARKS && !/^\*.|[^\\]\*$/.test(text))
    .map(({ text }) => text.replaceAll('\\*', '*'));
  return {
    key: typedKey(accepted, exact),
    notice: accepted.length < earning.length ? 'partial-credit' : undefined,
  };
}

/** Everyone sees an explanation, so a right answer's feedback can be one, and a wrong answer's cannot. */
export function weightedDraft(
  row: number,
  item: PackQuestion,
  answers: readonly Weighted[],
  { fault, notice: code }: Omit<DraftKey, 'key'>,
): Draft<PackQuestion> {
  const top = answers.reduce((most, { credit }) => Math.max(most, credit), Number.MIN_VALUE);
  const best = answers.find(({ credit, feedback }) => credit === top && feedback);
  const explanation = item.explanation ?? best?.feedback ?? null;
  const unused = answers.find(({ credit, feedback }) => credit < top && feedback);
  return {
    row,
    item: { ...item, explanation },
    fault,
    notices: [
      ...(code ? [notice(row, code)] : []),
      ...(unused ? [notice(row, 'feedback-left-out', unused.feedback)] : []),
    ],
  };
}

/** The last part of a path such as `$course$/top/Maps`. Moodle doubles a slash that is part of a name. */
export function categoryIn(path: string): string | null {
  const name = path.split(/(?<!\/)\/(?!\/)/).at(-1) ?? '';
  return (
    name
      .trim()
      .replaceAll('//', '/')
      .replace(/^\$\w+\$$|^top$/, '') || null
  );
}
