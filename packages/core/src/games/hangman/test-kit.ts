import { pickCell, type TestKit } from '../../../test/test-kit.ts';
import { at } from '../../kit/lists.ts';
import { HIDDEN, keyOf } from './letters.ts';
import type { HangmanTypes } from './types.ts';

const LETTERS = 'abcdefghijklmnñopqrstuvwxyz';
const WORDS = [
  'otter',
  'zebra',
  'mango',
  'lemon',
  'quick',
  'ice-cream van',
  'pseudopseudohypoparathyroidism',
];

export const testKit: TestKit<HangmanTypes> = {
  candidate: ({ pattern }, random) =>
    random.pick(pattern === '' || random.below(8) === 0 ? WORDS : LETTERS),
  secrets: {
    twin: (deal) => ({ ...deal, word: deal.word?.replace(/[^ -]/g, 'q') ?? null }),
    // In practice, a word that is lost is shown while the game goes on.
    shown: ({ practice }) => Boolean(practice?.previous),
  },
  nextMove: ({ pattern, language }, { word }) =>
    pickCell(keyOf(at(word ?? '', pattern.indexOf(HIDDEN)), language)),
  opening: { query: 'role=setter', move: { input: 'secret', text: 'electrodomestico' } },
  review: {
    moves: () => [pickCell('e')],
    firstStep: /Words that fit: [\d,]+ before/,
    rated: true,
  },
};
