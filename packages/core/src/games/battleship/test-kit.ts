import { type BoardMove, pickCell, type TestKit } from '../../../test/test-kit.ts';
import { at } from '../../kit/lists.ts';
import { shipCells } from './fleet.ts';
import { readPlacements } from './notation.ts';
import { cellName } from './sea.ts';
import type { BattleshipTypes } from './types.ts';

const FLEETS = ['A1h C1h E1h G1h I1h', 'A2v A4v A6v A8v A10v'];
const RANDOM_FLEET: BoardMove = { input: 'fleet', text: 'random' };

export const testKit: TestKit<BattleshipTypes> = {
  candidate: ({ fleet }, random) =>
    fleet ? random.pick('ABCDEFGHIJ') + (1 + random.below(10)) : random.pick(['random', ...FLEETS]),
  secrets: { twin: (deal) => ({ ...deal, fleet: deal.fleet && 'J1h H1h F1h D1h B1h' }) },
  nextMove({ fleet, shots }, deal) {
    if (!fleet) return RANDOM_FLEET;
    const targets = (readPlacements(deal.fleet ?? '') ?? []).flatMap(shipCells);
    return pickCell(cellName(at(targets, shots.length)));
  },
  opening: { query: 'first=rival', move: RANDOM_FLEET },
  review: {
    moves: () => [RANDOM_FLEET, pickCell('A1')],
    firstStep: /Its chance was \d+%; \w+ had \d+%/,
    rated: true,
  },
};
