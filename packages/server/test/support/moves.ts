import { content } from '@worldcraft/content';
import { type GameId, loadGame, seatComputer } from '@worldcraft/core';
import type { WireUpdate } from '@worldcraft/core/rooms';
import { expect } from 'vitest';
import type { Player } from './player.ts';

/** A legal move, which the same update always gives. */
export async function chooseMove(game: GameId, { view, seq, seat }: WireUpdate): Promise<string> {
  if (game === 'trivia') return 'ABCD'.charAt(seq % 4);
  if (game === 'hangman' && 'pattern' in view && view.pattern === '') return 'planet';
  const computer = { difficulty: 'easy', seed: `seat ${seat}`, memory: undefined } as const;
  return seatComputer(await loadGame(game), computer, content)(view, seq);
}

/** Plays one seat to the end of the game. */
export async function playOut(game: GameId, player: Player): Promise<WireUpdate> {
  for (;;) {
    const update = await player.until(({ decision, outcome }) => decision !== null || outcome);
    if (update.outcome) return update;
    const move = await chooseMove(game, update);
    expect(await player.move(move, { decision: update.decision })).toEqual({ ok: true });
  }
}
