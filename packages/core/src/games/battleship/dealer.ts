import * as v from 'valibot';
import type { Dealer } from '../../kit/module.ts';
import { alternate, drawFirst, SEATS } from '../../kit/seats.ts';
import { fleetProblem, randomFleet } from './fleet.ts';
import { elusiveFleet } from './hiding.ts';
import { formatFleet, readPlacements } from './notation.ts';
import type { BattleshipTypes } from './types.ts';

/** Far more than a fleet takes, even with its headings spelt out. */
const LONGEST_FLEET = 200;

export const dealer: Dealer<BattleshipTypes> = {
  schema({ touching }) {
    const isFleet = (text: string): boolean =>
      text.length <= LONGEST_FLEET && !fleetProblem(readPlacements(text) ?? [], touching);
    return v.object({
      first: v.picklist(SEATS),
      fleet: v.nullable(v.pipe(v.string(), v.check(isFleet))),
    });
  },

  deal({ first, touching }, { random, computer }) {
    // The fleet is drawn first, so that a seed hides the same one whoever starts.
    const drawn = computer && randomFleet(random, touching);
    const starter = drawFirst(first, random);
    // The master draws again, last, so that a seed has the same player start at every level.
    const fleet = computer === 'master' ? elusiveFleet(random, touching) : drawn;
    return { first: starter, fleet: fleet && formatFleet(fleet) };
  },

  rematch: (options, deal) => ({ ...options, first: alternate(deal.first) }),
};
