import type { Computer, ComputerSeat, GameId } from '@worldcraft/core';

/** A computer player that runs in a worker. Every page creates the arcade, so it loads on demand. */
export function seatInWorker(game: GameId, seat: ComputerSeat): Computer {
  return async (view, turn) =>
    (await import('./computer-remote.ts')).chooseMove(game, seat, view, turn);
}
