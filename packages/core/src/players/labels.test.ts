import { expect, test } from 'vitest';
import { rivalOption } from '../kit/common-options.ts';
import { LANGUAGES } from '../kit/messages.ts';
import { seatNames } from '../session/narrator.ts';
import { playerLabel } from './labels.ts';
import { ANONYMOUS, type NamedPlayer } from './player.ts';

const guest = (alias: string, id = alias): NamedPlayer => ({ kind: 'guest', id, alias });
const registered = (alias: string, cdia: string, id = cdia): NamedPlayer => ({
  kind: 'registered',
  id,
  alias,
  cdia,
  ageBand: 'over-20',
  hasPlayed: false,
  level: 1,
  world: 4,
  sixthWorld: false,
});
const labels = (...players: NamedPlayer[]) =>
  players.map((player) => playerLabel(player, players, 'en'));

test('a name that only one has is shown as it is', () => {
  expect(labels(guest('Ana'), registered('Mariana', 'Maria@=z+w'))).toEqual(['Ana', 'Mariana']);
});

test('players of one name, in any letter case, are told apart', () => {
  expect(
    labels(
      registered('Mariana', 'Maria@=z+w'),
      registered('MARIANA', 'Marta@=z+w'),
      guest('mariana'),
    ),
  ).toEqual(['Mariana (Maria@=z+w)', 'MARIANA (Marta@=z+w)', 'mariana (named guest)']);
  expect(labels(guest('Ana', 'a'), guest('Ana', 'b'))).toEqual([
    'Ana (named guest 1)',
    'Ana (named guest 2)',
  ]);
});

test.each(LANGUAGES)('no guest passes for someone whom the arcade names in %s', (language) => {
  const person = { kind: 'person', id: null, name: null } as const;
  const names = [
    playerLabel(ANONYMOUS, [], language),
    ...seatNames([person, { kind: 'computer', difficulty: 'easy' }], language),
    ...seatNames([person, person], language),
    ...Object.values(rivalOption.choices).map((choice) => choice[language]),
  ];
  expect(labels(...names.map((name) => guest(name)))).toEqual(
    names.map((name) => `${name} (named guest)`),
  );
});
