import type { Bot, BotContext } from '../kit/bot.ts';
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

/** A bot whose luck depends on the seed and the turn, so that a resumed game plays the same. */
export function seated(
  createBot: (difficulty: Difficulty, context: BotContext) => Bot,
  { difficulty, seed, memory }: ComputerSeat,
  content: Content,
): (view: object, turn: number) => Promise<unknown> {
  let luck = seededRandom(`${seed}/bot`);
  const bot = createBot(difficulty, {
    random: new Random(() => luck.next()),
    content,
    memory,
    seed,
  });
  return (view, turn) => {
    luck = seededRandom(`${seed}/bot/${turn}`);
    return bot.move(view);
  };
}

/** Seats a game's computer player. The same seat, view and turn always give the same move. */
export function seatComputer(module: GameModule, seat: ComputerSeat, content: Content): Computer {
  if (!module.createBot) throw new TypeError('This game has no computer player');
  const move = seated(module.createBot.bind(module), seat, content);
  return async (view, turn) => module.game.format(await move(view, turn));
}
