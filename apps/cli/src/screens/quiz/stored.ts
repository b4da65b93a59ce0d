// The quizzes that this computer hosts or has hosted.
import { span } from '@worldcraft/ascii-render';
import { readInvitation } from '@worldcraft/core/online';
import { averageMark, marksMessages, type StoredQuiz } from '@worldcraft/core/quiz';
import type { App } from '../../app.ts';
import { quoted, Refused } from '../../failures.ts';
import { quizCommandMessages } from '../../messages/quiz-command-messages.ts';
import { columns } from '../columns.ts';
import { confirm } from '../confirm.ts';
import { dateAndTime } from '../dates.ts';
import { canAsk } from '../guests.ts';
import { complaintOf, refusal, reopen, storedQuizzes, titleOf } from './client.ts';
import { marksPage } from './marks-page.ts';
import { NO_REPORT, type ReportFile } from './report-file.ts';

export function canReopen({ room, log }: StoredQuiz): boolean {
  return room !== null || log !== null;
}

export function isUnfinished(quiz: StoredQuiz): boolean {
  return canReopen(quiz) && !quiz.report?.over;
}

/** A quiz by its code, link, id or number in the list. With none named, the latest that is wanted. */
export async function findQuiz(
  app: App,
  typed: string | undefined,
  isWanted: (quiz: StoredQuiz) => boolean = () => true,
): Promise<StoredQuiz> {
  const quizzes = await storedQuizzes(app);
  const { code } = readInvitation(typed ?? '') ?? {};
  const found =
    typed === undefined
      ? (quizzes.find(isWanted) ?? quizzes[0])
      : quizzes.find(
          ({ id, room }, index) =>
            id === typed || String(index + 1) === typed || (code && room?.code === code),
        );
  if (found) return found;
  const text = quizCommandMessages[app.language].stored;
  throw Refused.because(
    'no-such-quiz',
    typed === undefined ? text.none : text.noneLike(quoted(typed)),
  );
}

function summaryOf({ id, info, room, report, className, openedAt }: StoredQuiz): object {
  const { title, way, length, due } = info;
  return {
    ...{
      id,
      code: room?.code ?? null,
      url: room?.url ?? null,
      title,
      class: className,
      way,
      length,
    },
    openedAt: new Date(openedAt).toISOString(),
    due: due === null ? null : new Date(due).toISOString(),
    over: report?.over ?? false,
    average: report && averageMark(report),
  };
}

export async function listQuizzes(app: App): Promise<void> {
  const { out, language, display } = app;
  const quizzes = await storedQuizzes(app);
  const text = quizCommandMessages[language].stored;
  const rows = quizzes.map((quiz, index) => {
    const average = quiz.report && averageMark(quiz.report);
    return [
      String(index + 1),
      quiz.room?.code ?? '',
      dateAndTime(new Date(quiz.openedAt).toISOString()),
      quoted([titleOf(app, quiz.info), quiz.className ?? []].flat().join(', ')),
      isUnfinished(quiz) ? text.open : text.over,
      average === null ? '' : marksMessages[language].percent(average),
    ].map((cell) => [span(cell)]);
  });
  if (display.mode === 'json') out.json(quizzes.map(summaryOf));
  else if (quizzes.length === 0) out.say(text.none);
  else out.lines(columns(text.headings, rows, out.width));
}

/** With the marks that its server has now, or else with those that were last seen. */
async function refreshed(app: App, quiz: StoredQuiz): Promise<StoredQuiz> {
  if (!canReopen(quiz)) return quiz;
  const { host } = await reopen(app, quiz);
  const refused = await host.ready;
  const fetched = refused ? ({ ok: false, problem: refused } as const) : await host.report();
  await host.close();
  if (!fetched.ok && !quiz.report?.over) {
    const { lastSeen } = quizCommandMessages[app.language].stored;
    app.warn(`${complaintOf(app, fetched.problem).message} ${lastSeen}`);
  }
  return host.quiz;
}

export async function showMarks(app: App, stored: StoredQuiz, file?: ReportFile): Promise<void> {
  const { out } = app;
  const quiz = await refreshed(app, stored);
  await file?.write(quiz);
  if (app.display.mode === 'json') {
    out.json({ ...summaryOf(quiz), ...(quiz.report ?? NO_REPORT), file: file?.written ?? null });
    return;
  }
  out.say(titleOf(app, quiz.info), { tone: 'accent', bold: true });
  out.lines(marksPage(app, quiz, out.width));
  if (file?.written) out.say(app.text.files.written(file.written));
}

/** Takes a quiz's room off its server. The marks stay on this computer. */
export async function deleteRoom(app: App, quiz: StoredQuiz, file?: ReportFile): Promise<void> {
  const text = (): typeof quizCommandMessages.en.stored => quizCommandMessages[app.language].stored;
  if (!quiz.room) throw Refused.because('no-such-room', text().noRoom);
  const ask = (): Promise<boolean> =>
    confirm(app, () => ({ title: titleOf(app, quiz.info), question: text().endAndDelete }));
  const isMeant = !isUnfinished(quiz) || !canAsk(app) || (await ask());
  app.release();
  if (!isMeant) throw Refused.because('cancelled', text().notDeleted);
  const { host } = await reopen(app, quiz);
  const refused = await host.ready;
  const deleted = refused ? ({ ok: false, problem: refused } as const) : await host.deleteRoom();
  await host.close();
  if (!deleted.ok) throw refusal(app, deleted.problem);
  await file?.write(host.quiz);
  if (app.display.mode === 'json') app.out.json(summaryOf(host.quiz));
  else app.out.say(text().deleted);
}
