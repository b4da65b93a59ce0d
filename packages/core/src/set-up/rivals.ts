import { type Rival, rivalOption } from '../kit/common-options.ts';
import { localise } from '../kit/messages.ts';
import type { ChoiceOption } from '../kit/options.ts';
import { playerLabel } from '../players/labels.ts';
import type { NamedPlayer } from '../players/player.ts';

/** A set-up form's choice of rival: the computer, a passing person, or one of these players by id. */
export function rivalField(others: readonly NamedPlayer[]): ChoiceOption {
  const named = others.map(
    (player) => [player.id, localise((language) => playerLabel(player, others, language))] as const,
  );
  return { ...rivalOption, choices: { ...rivalOption.choices, ...Object.fromEntries(named) } };
}

/** Whom that field's value stands for. A player who has since been removed is a passing person. */
export function chosenRival(others: readonly NamedPlayer[], value: unknown): Rival | NamedPlayer {
  if (value === 'computer') return value;
  return others.find(({ id }) => id === value) ?? 'human';
}
