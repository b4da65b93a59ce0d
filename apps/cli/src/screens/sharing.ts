import { type Line, span, wrap } from '@worldcraft/ascii-render';
import type { GameId } from '@worldcraft/core';
import { dealCommand } from '@worldcraft/core/challenges';
import type { App } from '../app.ts';

/** The command is broken only where it must be, and then as a shell would take it. */
export function invitation({ text }: App, game: GameId, code: string, width: number): Line[] {
  const command = dealCommand(game, code);
  const pieces =
    command.length <= width
      ? [command]
      : (command.match(new RegExp(`.{1,${width - 1}}`, 'g')) ?? []);
  return [
    ...wrap(text.coach.friend, width),
    [],
    ...pieces.map((piece, index) => [
      span(index < pieces.length - 1 ? `${piece}\\` : piece, { bold: true }),
    ]),
  ];
}
