import type { Coach, Note, Turn } from '../../../kit/coach.ts';
import { percent, rounded, same, sum } from '../../../kit/figures.ts';
import { at } from '../../../kit/lists.ts';
import { localise } from '../../../kit/messages.ts';
import { fire, SHIPS } from '../fleet.ts';
import { cellName } from '../sea.ts';
import type { BattleshipTypes, Fleet, Shot } from '../types.ts';
import { hint, masterShot, forecastOf, ratingsOf } from './hint.ts';
import { battleshipCoachMessages } from './messages.ts';

/** A hit is lucky below this chance, and a miss unlucky above its complement. */
const LUCKY_CHANCE = 0.15;
const MOST_LISTED = 12;

interface Judged extends Note {
  readonly shot: Shot;
  readonly chance: number;
  readonly bestChance: number;
}

function sinksAll(shots: readonly Shot[]): boolean {
  return shots.filter(({ sunk }) => sunk).length === SHIPS.length;
}

/** The master's shots at a fleet, with no knowledge of its owner. */
function masterCount(fleet: Fleet, touching: boolean): number {
  const shots: Shot[] = [];
  while (!sinksAll(shots)) shots.push(fire(masterShot({ shots, touching }), fleet, shots));
  return shots.length;
}

function judge({ before, after }: Turn<BattleshipTypes>): Judged {
  const forecast = forecastOf(before);
  const { chances, open, standard } = forecast;
  const shot = at(after.shots, -1);
  const [chance, bestChance, best] = [
    at(chances, shot.cell),
    at(chances, at(open, 0)),
    cellName(at(open, 0)),
  ];
  // The master may pass over the likeliest cell to search better, so its shot sets the standard.
  const share = Math.min(1, rounded(chance / standard));
  const text = localise((language) => {
    const words = battleshipCoachMessages[language];
    if (chance === 0) return [words.wasted(best, bestChance)];
    return [
      share === 1 || percent(chance) === percent(bestChance)
        ? words.asGood(chance)
        : words.worse(chance, best, bestChance),
      ...(shot.hit && chance < LUCKY_CHANCE ? [words.lucky] : []),
      ...(!shot.hit && chance > 1 - LUCKY_CHANCE ? [words.unlucky] : []),
    ];
  });
  const facts = {
    chance: rounded(chance),
    best,
    bestChance: rounded(bestChance),
    wasted: chance === 0,
  };
  return { shot, chance, bestChance, quality: share, text, ratings: ratingsOf(forecast), facts };
}

/** Judges each shot by its chance of a hit. */
export const coach: Coach<BattleshipTypes> = {
  rates: true,
  hint,

  analyse(turns, { last: { rivalFleet, touching, shots } }) {
    const notes = turns.map(judge);
    const wasted = notes
      .filter(({ chance }) => chance === 0)
      .map(({ shot }) => cellName(shot.cell));
    const hits = shots.filter(({ hit }) => hit).length;
    const expectedHits = sum(notes.map(({ chance }) => chance));
    const masterShots = rivalFleet && masterCount(rivalFleet, touching);
    return {
      notes,
      summary: localise((language) => {
        const words = battleshipCoachMessages[language];
        return [
          words.waste(wasted.length, wasted.length <= MOST_LISTED ? wasted : []),
          words.luck(hits, expectedHits),
          ...(masterShots
            ? [words.master(masterShots, sinksAll(shots) ? shots.length : null)]
            : []),
        ];
      }),
      chart: {
        title: localise((language) => battleshipCoachMessages[language].chart),
        against: localise((language) => battleshipCoachMessages[language].best),
        bars: notes.map(({ shot, chance, bestChance }) => ({
          label: same(cellName(shot.cell)),
          size: chance,
          reference: bestChance,
          caption: same(percent(chance)),
        })),
      },
      facts: {
        shots: shots.length,
        wasted,
        hits,
        expectedHits: rounded(expectedHits),
        masterShots,
      },
    };
  },
};
