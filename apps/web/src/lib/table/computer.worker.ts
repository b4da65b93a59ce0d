import { content } from '@worldcraft/content';
import type { ComputerSeat, GameId } from '@worldcraft/core';
import { seatBot } from '@worldcraft/core/bots';

export interface Question {
  readonly id: number;
  readonly game: GameId;
  readonly seat: ComputerSeat;
  readonly view: object;
  readonly turn: number;
}

export interface Answer {
  readonly id: number;
  /** `null` if the worker could not find one, as when its code failed to load. */
  readonly move: unknown;
}

/** A page plays one game at a time, so only the latest seat is kept. */
let seated: { key: string; bot: ReturnType<typeof seatBot> } | undefined;

async function think({ game, seat, view, turn }: Question): Promise<unknown> {
  const key = [game, seat.difficulty, seat.seed].join();
  if (seated?.key !== key) seated = { key, bot: seatBot(game, seat, content) };
  return seated.bot(view, turn);
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  void think(data)
    .catch(() => null)
    .then((move) => {
      postMessage({ id: data.id, move } satisfies Answer);
    });
});
