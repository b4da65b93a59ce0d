import { type Area, flow, type Line, span, type Tone, wrap } from '@worldcraft/ascii-render';
import type { QuizInfo, QuizSnapshot } from '@worldcraft/core/quiz';
import type { App } from '../../app.ts';
import { quizMessages } from '../../messages/quiz-messages.ts';
import { dateAndTime } from '../dates.ts';
import { linkLines, reachOf } from '../online/link-page.ts';
import type { QuizStay } from './stay.ts';

const NAME_TONES: readonly Tone[] = ['cyan', 'yellow', 'pink', 'green', 'orange', 'purple'];

export function dueNote({ language }: App, { due }: QuizInfo): string | undefined {
  const { dueBy } = quizMessages[language].lobby;
  return due === null ? undefined : dueBy(dateAndTime(new Date(due).toISOString()));
}

/** What was guessed in reading the quiz's file, if it has just been read. */
export function guessesIn({ app, snapshot }: QuizStay): App['fileReport'] {
  return app.fileReport?.pack === snapshot.info?.title ? app.fileReport : undefined;
}

/** As many names as fit, the latest first, so that each newcomer sees their own. */
function names({ roster, info }: QuizSnapshot, { width, height = Infinity }: Area): Line[] {
  const items = roster
    .filter(({ removed }) => !removed)
    .map(({ seat, name, done }) => [
      span(name, { tone: NAME_TONES[seat % NAME_TONES.length], bold: true }),
      span(done === undefined ? '' : ` ${done}/${info?.length ?? 0}`, { tone: 'muted' }),
    ]);
  return flow(items.reverse(), width, 3).slice(0, Math.max(height, 0));
}

/** The link, the code and the QR code, with the names of those who have joined. */
export function invitation({ app, server }: QuizStay, snapshot: QuizSnapshot, area: Area): Line[] {
  const { url, code, info } = snapshot;
  const text = quizMessages[app.language].lobby;
  const whileOpen = info?.way === 'homework' ? text.keepRunning : text.whileOpen;
  const due = info && dueNote(app, info);
  const notes = [due ? `${due} ${text.untimed}` : [], reachOf(app, url, server, whileOpen)].flat();
  const rest = (room: Area): Line[] => names(snapshot, room);
  return linkLines(app, { intro: text.joinAt, url, code, notes, rest }, area);
}

export function lobbyPage(stay: QuizStay, snapshot: QuizSnapshot, area: Area): Line[] {
  const { view, info } = snapshot;
  const text = quizMessages[stay.app.language].lobby;
  if (info?.way === 'teams')
    return names({ ...snapshot, roster: snapshot.roster.toReversed() }, area);
  if (stay.host) return invitation(stay, snapshot, area);
  return view?.name
    ? wrap(text.youAreIn(view.name), area.width, { tone: 'accent', bold: true })
    : [];
}
