import { shipCells } from '../src/games/battleship/fleet.ts';
import type { battleship } from '../src/games/battleship/index.ts';
import type { BattleshipView, Fleet, Shot } from '../src/games/battleship/types.ts';

/** The replies that a fleet gives to shots at these cells. */
export function shotsAt(fleet: Fleet, cells: readonly number[]): Shot[] {
  const ships = fleet.map((each) => ({ ship: each.ship, left: new Set(shipCells(each)) }));
  return cells.map((cell) => {
    const struck = ships.find(({ left }) => left.delete(cell));
    return { cell, hit: struck !== undefined, sunk: struck?.left.size === 0 ? struck.ship : null };
  });
}

export function viewOf(given: Partial<BattleshipView>): BattleshipView {
  return {
    seat: 0,
    touching: true,
    fleet: [],
    shots: [],
    incoming: [],
    rivalFleet: null,
    ...given,
  };
}

/** The cell at which a bot shoots. */
export async function shotBy(
  bot: ReturnType<typeof battleship.createBot>,
  given: Partial<BattleshipView>,
): Promise<number> {
  const move = await bot.move(viewOf(given));
  if (move.kind !== 'shot') throw new Error('The bot did not shoot');
  return move.cell;
}
