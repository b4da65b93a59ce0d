import { expect, test } from 'vitest';
import { seededRandom } from '../../../kit/random.ts';
import { THROWS } from '../throws.ts';
import { SPARRING } from './index.ts';
import { type Player, spar } from './spar.ts';

const rock: Player = () => 'rock';

test('every partner has a short name of its own', () => {
  const names = SPARRING.map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
  for (const name of names) expect(name).toMatch(/^[a-z][a-z\d-]{2,19}$/);
});

test.each(['classic', 'lizard-spock'] as const)(
  'every partner makes the same legal throws from either seat in %s',
  (variant) => {
    for (const partner of SPARRING) {
      const create = () => partner.create(seededRandom(partner.name));
      const first = spar(variant, [create(), rock], { rounds: 40 })[0].rounds.map(
        ({ throws }) => throws[0],
      );
      const second = spar(variant, [rock, create()], { rounds: 40 })[0].rounds.map(
        ({ throws }) => throws[1],
      );
      expect(second).toEqual(first);
      expect(THROWS[variant]).toEqual(expect.arrayContaining(first));
    }
  },
);

test.each(['frequency', 'markov', 'history', 'meta'])(
  '%s partners punish a constant throw',
  (kind) => {
    // Expecting the rarest throw is the one way of counting that a constant throw defeats.
    for (const partner of SPARRING.filter(
      (each) => each.kind === kind && each.name !== 'beat-rarest',
    )) {
      const [{ score }] = spar('classic', [partner.create(seededRandom(kind)), rock], {
        rounds: 100,
      });
      expect(score[0], partner.name).toBeGreaterThan(70);
    }
  },
);
