import { content } from '@worldcraft/content';
import type { ComputerSeat, GameId } from '@worldcraft/core';
import { seatBot } from '@worldcraft/core/bots';
import { answering } from '../workers.ts';

export interface Question {
  readonly game: GameId;
  readonly seat: ComputerSeat;
  readonly view: object;
  readonly turn: number;
}

/** A page plays one game at a time, so only the latest seat is kept. */
let seated: { key: string; bot: ReturnType<typeof seatBot> } | undefined;

answering(async ({ game, seat, view, turn }: Question) => {
  const key = [game, seat.difficulty, seat.seed].join();
  if (seated?.key !== key) seated = { key, bot: seatBot(game, seat, content) };
  return seated.bot(view, turn);
});
