// The marks of a class over the weeks.
import type { StoredQuiz } from '../../storage/quiz.ts';
import type { ReportedPlayer } from '../report.ts';
import { keyOfName } from '../room/state.ts';
import { meanOf, sortedByName } from './pupils.ts';

/** A pupil's row of a class's table. */
export interface ClassPupil {
  /** As it was typed last. */
  readonly name: string;
  /** In per cent, for each quiz. `null` for one that they missed, or for homework that they are still doing. */
  readonly marks: readonly (number | null)[];
  /** Of the marks that they have. */
  readonly average: number | null;
}

/** Each pupil of a class against each of its quizzes. */
export interface ClassTable {
  /** As it was typed last. */
  readonly name: string;
  /** Those with marks, the earliest first, each with the average of its column. */
  readonly quizzes: readonly (StoredQuiz & { readonly average: number | null })[];
  /** By name. */
  readonly pupils: readonly ClassPupil[];
  /** Of the pupils' averages. */
  readonly average: number | null;
  /** The class's quizzes of teams or with nicknames, whose names are nobody's own. */
  readonly leftOut: readonly StoredQuiz[];
}

function earliestFirst(quizzes: readonly StoredQuiz[]): StoredQuiz[] {
  return quizzes.toSorted((a, b) => a.openedAt - b.openedAt);
}

function hasOwnNames({ info }: StoredQuiz): boolean {
  return info.way !== 'teams' && !info.nicknames;
}

function markIn({ info, report }: StoredQuiz, { percent, answers }: ReportedPlayer): number | null {
  return info.way === 'homework' && !report?.over && answers.includes(null) ? null : percent;
}

/** The names of the classes that quizzes are filed under, in order, each as it was typed last. */
export function classesOf(quizzes: readonly StoredQuiz[]): string[] {
  const classes = new Map<string, { name: string }>();
  for (const { className } of earliestFirst(quizzes))
    if (className?.trim()) classes.set(keyOfName(className), { name: className });
  return sortedByName([...classes.values()]).map(({ name }) => name);
}

/** The table of one class. Names that differ only in case, accents or spacing are one. */
export function classTable(quizzes: readonly StoredQuiz[], className: string): ClassTable {
  const filed = earliestFirst(quizzes).filter(
    (quiz) => quiz.className !== null && keyOfName(quiz.className) === keyOfName(className),
  );
  const marked = filed.filter(
    (quiz) => hasOwnNames(quiz) && quiz.report?.players.some(({ percent }) => percent !== null),
  );
  const rows = new Map<string, { name: string; marks: (number | null)[] }>();
  for (const [column, quiz] of marked.entries())
    for (const player of quiz.report?.players ?? []) {
      const key = keyOfName(player.name);
      const marks = rows.get(key)?.marks ?? marked.map(() => null);
      marks[column] = markIn(quiz, player);
      rows.set(key, { name: player.name, marks });
    }
  const pupils = sortedByName([...rows.values()]).map((row) => ({
    ...row,
    average: meanOf(row.marks),
  }));
  return {
    name: filed.at(-1)?.className ?? className,
    quizzes: marked.map((quiz, column) => ({
      ...quiz,
      average: meanOf(pupils.map(({ marks }) => marks[column] ?? null)),
    })),
    pupils,
    average: meanOf(pupils.map(({ average }) => average)),
    leftOut: filed.filter((quiz) => !hasOwnNames(quiz)),
  };
}
