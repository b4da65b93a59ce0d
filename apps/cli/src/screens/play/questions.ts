import type { TriviaView } from '@worldcraft/core/games/trivia';
import type { AnswerDraft } from '@worldcraft/core/questions';
import { readCommand } from '../../ui/slash.ts';
import type { GameSession } from './game-session.ts';

/** The question that waits for its answer, if the game asks any. */
export function openQuestion({ game, snapshot }: GameSession): TriviaView | undefined {
  return game === 'trivia' && snapshot.phase === 'turn' ? (snapshot.view as TriviaView) : undefined;
}

/** Whether any text may be the answer, so that no key is a shortcut. */
export function awaitsText(session: GameSession): boolean {
  return openQuestion(session)?.type === 'typed';
}

/** Whether the cursor is on an option that can be ticked, which Space does as in any form. */
export function awaitsTicks(session: GameSession): boolean {
  const { type } = openQuestion(session) ?? {};
  if (type !== 'several' && type !== 'order') return false;
  return /^[A-Z]$/.test((session.drafts.current() as AnswerDraft).cursor);
}

/** The command in a line. An answer may begin with a slash too, as `/etc` and `/` do. */
export async function commandIn(
  session: GameSession,
  line: string,
): Promise<ReturnType<typeof readCommand>> {
  const command = readCommand(line);
  if (command !== 'unknown' || !awaitsText(session)) return command;
  const { isMistypedCommand } = await import('../../ui/mistyped-command.ts');
  return isMistypedCommand(line) ? command : undefined;
}

/** What had been written of the answer in hand, here or on the site. */
export function writtenSoFar(session: GameSession): string {
  return (openQuestion(session) && (session.drafts.current() as AnswerDraft).written) ?? '';
}

/** Saves a half-written answer with its game. */
export async function keepWritten(session: GameSession, typed: string): Promise<void> {
  const text = typed.startsWith('/') ? '' : typed;
  if (openQuestion(session)?.answers.length === 0 && text !== writtenSoFar(session))
    await session.drafts.gesture({ kind: 'write', text });
}

/** Whether the game is paused because time ran out, perhaps in the middle of a typed answer. */
export function isCutOff({ snapshot: { phase, log }, info, localSeats }: GameSession): boolean {
  // In a duel the rival's answers go on meanwhile.
  const last = log.findLast(({ seat }) => info.origin !== 'online' || localSeats.includes(seat));
  return phase === 'pause' && last?.kind === 'timeout';
}
