import { type BoardMove, type TestKit } from '../../../test/test-kit.ts';
import { at } from '../../kit/lists.ts';
import type { MastermindTypes } from './types.ts';

const fillRow = (text: string): BoardMove => ({ input: 'row', text });

export const testKit: TestKit<MastermindTypes> = {
  candidate({ pegs, colors, repeats }, random) {
    const digits = [...'1234567890'.slice(0, colors)];
    const row = repeats
      ? Array.from({ length: pegs }, () => random.pick(digits))
      : random.shuffle(digits);
    return row.slice(0, pegs).join('');
  },
  secrets: {
    twin({ first, code }, { legs }) {
      const isShown = legs.some(({ decoder, score }) => decoder === 0 && score !== null);
      return { first, code: code && !isShown ? code.slice(1) + code.charAt(0) : code };
    },
    revealed: ({ legs }) => legs.filter(({ score }) => score !== null).length,
  },
  nextMove({ setting, legs, leg }, { code }) {
    if (setting) return fillRow('6543');
    if (at(legs, leg).rows.length > 0) return fillRow(code ?? '');
    return fillRow(code === '1234' ? '4321' : '1234');
  },
  opening: { query: 'role=setter&seconds=3600', move: fillRow('1234') },
  review: {
    moves: () => [fillRow('1122')],
    firstStep: /1,296 before, 256 after/,
    rated: true,
  },
};
