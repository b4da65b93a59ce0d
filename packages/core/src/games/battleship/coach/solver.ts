import { type Language, localise } from '../../../kit/messages.ts';
import type { Advice, Solver } from '../../../kit/solver.ts';
import { findByName, fold } from '../../../kit/text.ts';
import { heatOf } from '../bots/heat.ts';
import { sunkFleets } from '../bots/sunk-ships.ts';
import { fleetProblem, shipCells, shipName, SHIPS } from '../fleet.ts';
import { listing } from '../listing.ts';
import { readCell } from '../sea.ts';
import type { BattleshipTypes, Fleet, Shot } from '../types.ts';
import { censusOf } from './census.ts';
import { hint } from './hint.ts';
import { texts } from './messages.ts';

const MISS = ['miss', 'water', 'agua', 'o'];
const HIT = ['hit', 'tocado', 'x'];

/** A line typed twice says nothing new. */
function distinct(shots: readonly Shot[]): Shot[] {
  return [...new Map(shots.map((shot) => [JSON.stringify(shot), shot])).values()];
}

/** Where the fleet lay, if it is all sunk and the shots bear that out. */
function sunkFleet(shots: readonly Shot[], touching: boolean): Fleet | undefined {
  const hits = shots.filter(({ hit }) => hit).length;
  return sunkFleets(shots).find(
    (fleet) => !fleetProblem(fleet, touching) && fleet.flatMap(shipCells).length === hits,
  );
}

/** They are listed as they are given, so they come in the player's own words. */
function repliesAfter(shots: readonly Shot[], own: Language): Advice['replies'] {
  const afloat = SHIPS.filter((ship) => !shots.some(({ sunk }) => sunk === ship));
  return [
    ...(['miss', 'hit'] as const).map((reply) => ({
      reply: texts[own][reply].toLowerCase(),
      label: localise((language) => texts[language][reply]),
    })),
    ...afloat.map((ship) => ({
      reply: texts[own].sinking(shipName(ship, own)).toLowerCase(),
      label: localise((language) => texts[language].sinking(shipName(ship, language))),
    })),
  ];
}

export const solver: Solver<BattleshipTypes, { touching: boolean }, Shot> = {
  options: { fields: { touching: listing.options.fields.touching } },
  notation: localise((language) => texts[language].notation),

  read(move, reply) {
    const [cell, word] = [readCell(move), fold(reply)];
    if (cell === undefined) return undefined;
    if (MISS.includes(word) || HIT.includes(word))
      return { cell, hit: HIT.includes(word), sunk: null };
    const named = word.replace(/^(sunk|hundido)[ ,:_-]*/, '');
    const sunk = findByName(SHIPS, named, (ship) => [
      ship,
      shipName(ship, 'es'),
      shipName(ship, 'en'),
    ]);
    return sunk && { cell, hit: true, sunk };
  },

  agree(clues, { options: { touching } }) {
    const shots = distinct(clues);
    const sinkings = shots.flatMap(({ sunk }) => sunk ?? []);
    const cells = new Set(shots.map(({ cell }) => cell));
    if (cells.size < shots.length || new Set(sinkings).size < sinkings.length) return false;
    if (sinkings.length === SHIPS.length) return sunkFleet(shots, touching) !== undefined;
    const { damaged, unhit } = heatOf({ shots, touching });
    const layers = [damaged, ...unhit.map(({ chances }) => chances)];
    // The heat finds room for each ship, and the census for all of them at once.
    return (
      layers.some((layer) => layer.some(Boolean)) && censusOf({ shots, touching }, 1)?.fleets !== 0
    );
  },

  advise(clues, { options: { touching }, language: own }) {
    const shots = distinct(clues);
    const rivalFleet = sunkFleet(shots, touching) ?? null;
    const view = { seat: 0, touching, fleet: [], shots, incoming: [], rivalFleet } as const;
    if (!rivalFleet) {
      const advice = hint(view);
      return Promise.resolve({
        ...advice,
        best: advice.suggestion,
        view,
        replies: repliesAfter(shots, own),
      });
    }
    const text = localise((language) => [texts[language].sunk]);
    return Promise.resolve({
      best: null,
      text,
      ratings: {},
      facts: { best: null, chances: {} },
      view,
      replies: [],
    });
  },
};
