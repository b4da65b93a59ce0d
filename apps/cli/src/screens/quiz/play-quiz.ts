import { type Line, span, wrap } from '@worldcraft/ascii-render';
import type { App } from '../../app.ts';
import { quizMessages } from '../../messages/quiz-messages.ts';
import { InputEnded } from '../../terminal/inbox.ts';
import { FullDialog } from '../../ui/full/dialog.ts';
import { spaced } from '../prose.ts';
import { type EnteredQuiz, titleOf } from './client.ts';
import { FullQuiz } from './full-quiz.ts';
import { JsonTeller } from './json-teller.ts';
import { playByLine } from './line-quiz.ts';
import { isOver } from './moments.ts';
import { PlainTeller } from './plain-teller.ts';
import { QuizStay } from './stay.ts';

/** What someone who has left a quiz should know: where its marks are, and how to come back. */
function farewell(stay: QuizStay, isExit: boolean, width: number): Line[] {
  const { app, host, pupil, server, file, snapshot } = stay;
  const { code, closed, info, view } = snapshot;
  const text = quizMessages[app.language].leaving;
  const withCommand = (sentences: (string | false | undefined)[], command: string): Line[] => [
    ...wrap(sentences.filter(Boolean).join(' '), width),
    [span(`worldcraft ${command}`, { tone: 'accent', bold: true })],
  ];
  const written = file?.written ? [[span(app.text.files.written(file.written))]] : [];
  if (closed) return written;
  if (host) {
    const [id, isStopping] = [code || host.quiz.id, isExit && server?.isOwn];
    const way = isOver(snapshot)
      ? withCommand([text.marksKept], `quiz --marks ${id}`)
      : withCommand(
          [text.kept, isStopping && text.ownServer, text.comeBack],
          `quiz --resume ${id}`,
        );
    return spaced([written, way]);
  }
  if (!pupil || view?.mark) return [];
  const flags = Object.entries({ name: pupil.seat.typedName, player: app.playerName }).map(
    ([flag, value]) => (value === undefined ? '' : ` --${flag} ${JSON.stringify(value)}`),
  );
  const isHandedIn = info?.way === 'homework' && isOver(snapshot);
  return withCommand(
    [isHandedIn ? text.seeAnswers : `${text.seatKept} ${text.comeBack}`],
    `join ${code}${flags.join('')}`,
  );
}

async function playAsPerson(stay: QuizStay): Promise<'menu' | 'quit' | 'end'> {
  const dialog = await stay.app.dialog();
  if (dialog instanceof FullDialog) return new FullQuiz(dialog.stage, stay).play();
  return (await playByLine(stay, new PlainTeller(stay))) ?? 'end';
}

/** Plays a quiz until it is left. Resolves to whether the player wants the menu. */
export async function playQuiz(
  app: App,
  entered: EnteredQuiz,
  atEnd: 'menu' | 'quit',
): Promise<boolean> {
  const stay = new QuizStay(app, entered);
  const leaveForGood = async (): Promise<boolean> => {
    const isKept = await stay.leave();
    if (app.display.mode !== 'json') app.out.lines(farewell(stay, true, app.out.width));
    return isKept;
  };
  app.beforeExit.add(leaveForGood);
  if (app.display.mode === 'json') return playByLine(stay, new JsonTeller(stay)).then(() => false);

  const leave = async (): Promise<void> => {
    await stay.leave();
    app.beforeExit.delete(leaveForGood);
  };
  const exit = await playAsPerson(stay).catch(async (error: unknown) => {
    // The menu goes on after any other.
    if (!(error instanceof InputEnded) && atEnd === 'menu') await leave();
    throw error;
  });
  app.quitting = exit === 'quit';
  if ((exit === 'end' ? atEnd : exit) === 'quit') return false;
  await leave();
  const body = ({ width }: { width: number }): Line[] => farewell(stay, false, width);
  if (body(app.out).length > 0)
    await (await app.dialog()).show(() => ({ title: titleOf(app, stay.snapshot.info), body }));
  return true;
}
