import type { GameId } from '../catalogue.ts';
import { lazyBots } from '../kit/bot.ts';
import type { Content } from '../kit/content.ts';
import { type ComputerSeat, seated } from '../match/computer.ts';
import { loadStrategies } from './catalogue.ts';

/**
 * Plays as `seatComputer` does, but loads no rules and no texts, which suits a worker. The game's
 * `format` turns its moves into notation.
 */
export function seatBot(
  game: GameId,
  seat: ComputerSeat,
  content: Content,
): (view: object, turn: number) => Promise<unknown> {
  return seated(
    lazyBots(() => loadStrategies(game)),
    seat,
    content,
  );
}
