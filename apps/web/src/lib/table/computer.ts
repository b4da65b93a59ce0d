import { content } from '@worldcraft/content';
import {
  type Computer,
  type ComputerSeat,
  type GameId,
  loadGame,
  seatComputer,
} from '@worldcraft/core';
import { asking } from '$lib/workers.ts';
import type { Question } from './computer.worker.ts';

const askWorker = asking<Question, unknown>(
  () => new Worker(new URL('./computer.worker.ts', import.meta.url), { type: 'module' }),
);

/** A computer that thinks off the page's thread. Should the worker fail, it thinks on it instead. */
export function seatInWorker(game: GameId, seat: ComputerSeat): Computer {
  return async (view, turn) => {
    const [module, move] = await Promise.all([
      loadGame(game),
      askWorker({ game, seat, view, turn }),
    ]);
    return move === null
      ? seatComputer(module, seat, content)(view, turn)
      : module.game.format(move);
  };
}
