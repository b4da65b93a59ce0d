import { content } from '@worldcraft/content';
import {
  type Computer,
  type ComputerSeat,
  type GameId,
  loadGame,
  seatComputer,
} from '@worldcraft/core';
import type { Answer, Question } from './computer.worker.ts';

const waiting = new Map<number, (move: unknown) => void>();
let worker: Worker | undefined;
let asked = 0;

function startWorker(): Worker {
  const started = new Worker(new URL('./computer.worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }: MessageEvent<Answer>) =>
    waiting.get(data.id)?.(data.move),
  );
  started.addEventListener('error', () => {
    worker = undefined;
    for (const answer of waiting.values()) answer(null);
  });
  return started;
}

async function askWorker(question: Omit<Question, 'id'>): Promise<unknown> {
  const id = asked++;
  try {
    return await new Promise((resolve) => {
      waiting.set(id, resolve);
      (worker ??= startWorker()).postMessage({ id, ...question });
    });
  } catch {
    return null;
  } finally {
    waiting.delete(id);
  }
}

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
