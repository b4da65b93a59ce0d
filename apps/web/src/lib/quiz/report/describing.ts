// What is said of a stored quiz, wherever it is shown.
import type { Language } from '@worldcraft/core';
import { marksMessages, type StoredQuiz } from '@worldcraft/core/quiz';
import { listMessages } from './list-messages.ts';

/** A lesson that was left unfinished for longer than this is history. */
const LONGEST_BREAK_MS = 12 * 3_600_000;

export function titleOf({ info }: StoredQuiz, language: Language): string {
  return info.title.trim() || marksMessages[language].untitled;
}

export function dayOf(
  instant: number,
  language: Language,
  format: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(instant).toLocaleDateString(language === 'en' ? 'en-GB' : language, format);
}

export function markOf(percent: number | null, language: Language): string {
  return percent === null ? '–' : marksMessages[language].percent(percent);
}

export function canResume({ room, log, report }: StoredQuiz): boolean {
  return (room ?? log) !== null && !report?.over;
}

export function isUnderWay(quiz: StoredQuiz): boolean {
  return (
    canResume(quiz) &&
    Date.now() < (quiz.info.due ?? (quiz.reportedAt ?? quiz.openedAt) + LONGEST_BREAK_MS)
  );
}

/** Its way, its day or due date, and how far it has got. */
export function factsOf(quiz: StoredQuiz, language: Language): string[] {
  const text = listMessages[language];
  const { info, room, report, openedAt } = quiz;
  const due = info.due === null ? undefined : dayOf(info.due, language);
  const isOn = isUnderWay(quiz);
  return [
    text.ways[info.way],
    ...(due && isOn ? [text.due(due)] : [dayOf(openedAt, language)]),
    ...(info.due !== null && due && info.due < Date.now() ? [text.wasDue(due)] : []),
    ...(room && isOn ? [text.code(room.code)] : []),
    ...(!isOn && !due && !report?.over ? [text.unfinished] : []),
  ];
}
