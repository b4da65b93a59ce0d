// The host's commands, as actions.
import { fold, type Problem } from '@worldcraft/core';
import { MOST_SECONDS } from '@worldcraft/core/questions';
import type { HostAction, HostSession, QuizSnapshot } from '@worldcraft/core/quiz';
import { type Complaint, quoted } from '../../failures.ts';
import { quizMessages } from '../../messages/quiz-messages.ts';
import { complaintOf } from './client.ts';
import type { HostCommand } from './commands.ts';
import { isOver } from './moments.ts';
import type { QuizStay } from './stay.ts';

export type Control = Exclude<HostCommand, 'players' | 'link' | 'marks'>;

const MORE_SECONDS = 30;

function complaint(code: string, message: string): Complaint {
  return { code, params: {}, message };
}

/** A pupil or a team by name, in any case or accents, or else by their number in the list. */
export function memberNamed(
  { roster }: QuizSnapshot,
  typed: string,
): QuizSnapshot['roster'][number] | undefined {
  return (
    roster.find(({ name }) => name === typed.trim()) ??
    roster.find(({ name }) => fold(name) === fold(typed)) ??
    roster.find(({ seat }) => `#${seat}` === typed.trim() || String(seat) === typed.trim())
  );
}

/** The last question whose answer has been shown. */
function lastClosed({ view }: QuizSnapshot): number {
  const isOpen = view?.phase === 'reading' || view?.phase === 'question';
  return (view?.number ?? 0) - (isOpen ? 1 : 0);
}

function actionOf(
  { app, snapshot }: QuizStay,
  kind: Control,
  rest: string,
): HostAction | Complaint {
  const { commands, refusals } = quizMessages[app.language];
  const misused = complaint('bad-command', refusals.typeIt(commands[kind][0]));
  const nobody = (name: string): Complaint =>
    name === '' ? misused : complaint('no-such-player', refusals.nobody(quoted(name)));
  switch (kind) {
    case 'time': {
      const seconds = rest === '' ? MORE_SECONDS : Number(/^\+?(\d+) ?s?$/.exec(rest)?.[1]);
      return seconds >= 1 && seconds <= MOST_SECONDS ? { kind: 'add-time', seconds } : misused;
    }
    case 'accept':
    case 'reject': {
      const [, typed, answer = ''] = /^(?:#(\d{1,3})\s+)?(.*)$/s.exec(rest) ?? [];
      const number = typed === undefined ? lastClosed(snapshot) : Number(typed);
      if (answer === '') return misused;
      return number > 0 ? { kind, number, answer } : complaint('invalid', refusals.notTyped);
    }
    case 'rename': {
      const [, old = '', name = ''] =
        /^(.+?)\s*=\s*(.+)$/s.exec(rest) ?? /^(\S+)\s+(.+)$/s.exec(rest) ?? [];
      const member = memberNamed(snapshot, old);
      return member ? { kind, seat: member.seat, name } : nobody(old);
    }
    case 'remove':
    case 'readmit':
    case 'release': {
      const member = memberNamed(snapshot, rest);
      return member ? { kind, seat: member.seat } : nobody(rest);
    }
    default:
      return { kind };
  }
}

function explain(
  { app, snapshot }: QuizStay,
  problem: Problem,
  decision: number | null,
): Complaint {
  const { refusals } = quizMessages[app.language];
  const field = 'field' in problem.params ? problem.params.field : undefined;
  if (problem.code === 'late' && snapshot.decision === decision)
    return complaint('not-now', refusals.notNow);
  if (field === 'action.number') return { ...problem, message: refusals.notTyped };
  if (field === 'action.seat') return { ...problem, message: refusals.notOnHost };
  return complaintOf(app, problem);
}

function confirmation({ app, snapshot }: QuizStay, action: HostAction): string | undefined {
  const { done } = quizMessages[app.language];
  switch (action.kind) {
    case 'add-time':
      return done.time(action.seconds);
    case 'accept':
    case 'reject':
      return done[action.kind](quoted(action.answer), action.number);
    case 'rename':
    case 'remove':
    case 'readmit':
    case 'release':
      return done[action.kind](memberNamed(snapshot, `#${action.seat}`)?.name ?? '');
    case 'skip':
    case 'lock':
    case 'unlock':
      return done[action.kind];
    default:
      return undefined;
  }
}

/** Obeys one of the host's controls, for the phase of `decision`. Resolves once its effect is on show. */
export async function control(
  stay: QuizStay,
  host: HostSession,
  { name, rest }: { readonly name: Control; readonly rest: string },
  decision: number | null,
): Promise<Complaint | undefined> {
  const action = actionOf(stay, name, rest);
  if ('code' in action) return action;
  // A person is told that there is no connection, but a line from a pipe cannot be typed again.
  if (!process.stdin.isTTY) await stay.until(({ link }) => link === 'connected');
  const refused = await host.act(action, decision);
  if (refused) return explain(stay, refused, decision);
  if (name === 'next' || name === 'skip') await stay.until((now) => now.decision !== decision);
  if (name === 'end') await stay.until(isOver);
  const text = confirmation(stay, action);
  if (text) stay.tell({ text, tone: 'good' });
  return undefined;
}
