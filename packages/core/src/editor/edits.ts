import type { Language } from '../kit/messages.ts';
import {
  familyOf,
  hasKey,
  isFilled,
  NO_ANSWER,
  padded,
  type QuestionKind,
  type QuestionRow,
  type RowAnswer,
} from './rows.ts';
import { truthMessages } from './truth-messages.ts';

/** A list with `count` of its items, from `index`, replaced by others. */
export function spliced<T>(
  list: readonly T[],
  index: number,
  count: number,
  items: readonly T[] = [],
): T[] {
  return [...list.slice(0, index), ...items, ...list.slice(index + count)];
}

/** A list with one item moved to another index. */
export function moved<T>(list: readonly T[], from: number, to: number): T[] {
  return spliced(spliced(list, from, 1), to, 0, list.slice(from, from + 1));
}

/** The indexes of the answers that count as right. A choice has none while several are marked. */
export function rightAnswers({ kind, answers }: Pick<QuestionRow, 'kind' | 'answers'>): number[] {
  const marked = answers.flatMap(({ isRight }, index) => (isRight ? index : []));
  return kind === 'several' || (hasKey(kind) && marked.length === 1) ? marked : [];
}

/** Makes an answer the right one or, where several may be, switches its mark. */
export function withMark({ kind, answers }: QuestionRow, index: number): RowAnswer[] {
  return answers.map(({ text, isRight }, each) => ({
    text,
    isRight: kind === 'several' ? isRight !== (each === index) : each === index,
  }));
}

/** Sets an answer's text. Further lines, as of a pasted list, go in the empty answers after it or in new ones. */
export function withText({ answers }: QuestionRow, index: number, text: string): RowAnswer[] {
  const lines = text.split('\n');
  const [first = '', ...more] = lines.length > 1 ? lines.filter((line) => line.trim()) : lines;
  const written = spliced(answers, index, 1, [{ ...NO_ANSWER, ...answers[index], text: first }]);
  for (const [offset, line] of more.entries()) {
    const place = index + 1 + offset;
    const next = written[place];
    written.splice(place, next && !isFilled(next) ? 1 : 0, { ...NO_ANSWER, text: line });
  }
  return written;
}

/** What a question's answers become in a family that it has not been in. A wrong one never turns right. */
function carriedOver(row: QuestionRow, kind: QuestionKind, language: Language): RowAnswer[] {
  if (kind === 'truth') return truthMessages[language].map((text) => ({ text, isRight: false }));
  const isTyped = row.kind === 'typed' || row.kind === 'number';
  const right = isTyped ? [0] : rightAnswers(row);
  const known = row.answers.filter((answer, index) => right.includes(index) && isFilled(answer));
  if (row.kind === 'truth' && familyOf(kind) === 'options' && known.length > 0)
    return padded(row.answers, kind);
  // Each of several right options is not a whole answer.
  return padded(known.length === 1 ? known.map(({ text }) => ({ text, isRight: true })) : [], kind);
}

/** A question as another kind. Answers that do not suit it are set aside, and come back with their kind. */
export function changeKind(row: QuestionRow, kind: QuestionKind, language: Language): QuestionRow {
  const [from, to] = [familyOf(row.kind), familyOf(kind)];
  if (from === to) return { ...row, kind };
  const { [to]: earlier, ...others } = row.setAside;
  return {
    ...row,
    kind,
    answers: earlier?.some(isFilled) ? earlier : carriedOver(row, kind, language),
    setAside: { ...others, [from]: row.answers },
  };
}
