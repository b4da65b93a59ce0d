import type { ArcadeSession } from '@worldcraft/core';
import type { TriviaView } from '@worldcraft/core/games/trivia';
import { readCommand } from '../../ui/slash.ts';

/** The question that waits for its answer, if the game asks any. */
export function openQuestion({ game, snapshot }: ArcadeSession): TriviaView | undefined {
  return game === 'trivia' && snapshot.phase === 'turn' ? (snapshot.view as TriviaView) : undefined;
}

/** Whether any text may be the answer, so that no key is a shortcut. */
export function awaitsText(session: ArcadeSession): boolean {
  return openQuestion(session)?.type === 'typed';
}

/** The command in a line. An answer may begin with a slash too, as `/etc` and `/` do. */
export function commandIn(session: ArcadeSession, line: string): ReturnType<typeof readCommand> {
  const command = readCommand(line);
  return command === 'unknown' && awaitsText(session) ? undefined : command;
}

/** Whether the game is paused because time ran out, perhaps in the middle of a typed answer. */
export function isCutOff({ snapshot: { phase, log } }: ArcadeSession): boolean {
  return phase === 'pause' && log.at(-1)?.kind === 'timeout';
}
