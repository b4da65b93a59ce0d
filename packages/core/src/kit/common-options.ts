import type { ChoiceOption, ListOption, NumberOption, Options, SwitchOption } from './options.ts';
import { byKey, type Language, type Localised } from './messages.ts';
import { optionMessages } from './option-messages.ts';
import type { First } from './seats.ts';

const labels = byKey(optionMessages);

/** How well the computer plays. */
export type Difficulty = 'easy' | 'normal' | 'master';

/** Who takes the second seat. */
export type Rival = 'computer' | 'human';

/** The computer's levels, weakest first. */
export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'normal', 'master'];

/** The choice of the computer's level, for a form or a flag. */
export const difficultyOption: ChoiceOption<Difficulty> = {
  kind: 'choice',
  label: labels.difficulty,
  initial: 'normal',
  choices: labels.difficulties,
};

/** The choice of rival, for a form or a flag. */
export const rivalOption: ChoiceOption<Rival> = {
  kind: 'choice',
  label: labels.rival,
  initial: 'computer',
  choices: labels.rivals,
};

/** The choice of who starts, with the default that suits a game. */
export function firstOption(initial: First): ChoiceOption<First> {
  return {
    kind: 'choice',
    label: labels.first,
    initial,
    choices: labels.starters,
  };
}

export function secondsOption(label: Localised): NumberOption {
  return {
    kind: 'number',
    label,
    initial: null,
    min: 1,
    max: 3600,
    steps: [10, 15, 20, 30, 45, 60, 90, 120],
  };
}

/** The choice between guessing a secret and setting it. */
export const roleOption: ChoiceOption<'guesser' | 'setter'> = {
  kind: 'choice',
  label: labels.role,
  initial: 'guesser',
  choices: labels.roles,
};

export function categoryOption<Choice extends string>(
  choices: Readonly<Record<Choice, Localised>>,
): ListOption<Choice> {
  return { kind: 'list', label: labels.categories, initial: [], choices };
}

/** A built-in category's name. Any other category is its own name. */
export function categoryName(option: ListOption, category: string, language: Language): string {
  return Object.hasOwn(option.choices, category)
    ? (option.choices[category]?.[language] ?? category)
    : category;
}

export const practiceOption: SwitchOption = {
  kind: 'switch',
  label: labels.practice,
  initial: false,
  flipped: labels.practiceOn,
};

/** Whether a game goes on to its end for a score, and so is neither won nor lost. */
export function isForScore({ practice, lives }: Options): boolean {
  return practice === true || lives === 0;
}
