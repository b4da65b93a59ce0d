import type { Difficulty } from '../kit/common-options.ts';
import type { Content } from '../kit/content.ts';
import type { GameModule } from '../kit/module.ts';
import { Random, seededRandom } from '../kit/random.ts';

/** The computer's seat in one match, as plain data that can be sent to a worker. */
export interface ComputerSeat {
  readonly difficulty: Difficulty;
  readonly seed: string;
  readonly memory: unknown;
}

/** Answers a view with a move in notation. `turn` is the number of entries so far. */
export type Computer = (view: object, turn: number) => Promise<string>;

/** Seats a bot whose luck depends on the seed and the turn, so that a resumed game plays the same. */
export function seatComputer(
  module: GameModule,
  { difficulty, seed, memory }: ComputerSeat,
  content: Content,
): Computer {
  let luck = seededRandom(`${seed}/bot`);
  const bot = module.createBot?.(difficulty, {
    random: new Random(() => luck.next()),
    content,
    memory,
    seed,
  });
  if (!bot) throw new TypeError('This game has no computer player');
  return async (view, turn) => {
    luck = seededRandom(`${seed}/bot/${turn}`);
    return module.game.format(await bot.move(view));
  };
}
