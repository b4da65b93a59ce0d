import { allPlacements, placementProblem, shipCells } from '../src/games/battleship/fleet.ts';
import type { battleship } from '../src/games/battleship/index.ts';
import type { BattleshipView, Fleet, Shot } from '../src/games/battleship/types.ts';
import { at } from '../src/kit/lists.ts';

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

/** Every fleet that would have given these replies, by trying them all. */
export function fleetsFitting(shots: readonly Shot[], touching: boolean, like: Fleet): Fleet[] {
  const misses = shots.filter(({ hit }) => !hit).map(({ cell }) => cell);
  const fired = shots.map(({ cell }) => cell);
  const sinking = (replies: readonly Shot[], name: string) =>
    replies.findIndex(({ sunk }) => sunk === name);
  let fleets: Fleet[] = [[]];
  for (const { ship } of like) {
    const places = allPlacements(ship).filter(
      (place) =>
        !shipCells(place).some((cell) => misses.includes(cell)) &&
        sinking(shotsAt([place], fired), ship) === sinking(shots, ship),
    );
    fleets = fleets.flatMap((fleet) =>
      places.filter((each) => !placementProblem(each, fleet, touching)).map((p) => [...fleet, p]),
    );
  }
  return fleets.filter((fleet) =>
    shotsAt(fleet, fired).every(({ hit }, turn) => hit === at(shots, turn).hit),
  );
}
