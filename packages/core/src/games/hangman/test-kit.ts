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
    twin(deal, { practice }) {
      const reached = practice?.number ?? 1;
      const vary = (word: string, number: number) =>
        number < reached ? word : word.replace(/[^ -]/g, 'q');
      const next = deal.next?.map((each, index) => ({ ...each, word: vary(each.word, index + 2) }));
      return { ...deal, word: deal.word && vary(deal.word, 1), ...(next && { next }) };
    },
    revealed: ({ practice }) => (practice?.number ?? 1) - 1,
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
