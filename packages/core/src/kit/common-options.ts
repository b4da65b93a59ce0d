import type { ChoiceOption, ListOption, NumberOption, SwitchOption } from './options.ts';
import type { Language, Localised } from './messages.ts';
import type { First } from './seats.ts';

/** How well the computer plays. */
export type Difficulty = 'easy' | 'normal' | 'master';

/** Who takes the second seat. */
export type Rival = 'computer' | 'human';

/** The computer's levels, weakest first. */
export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'normal', 'master'];

/** The choice of the computer's level, for a form or a flag. */
export const difficultyOption: ChoiceOption<Difficulty> = {
  kind: 'choice',
  label: { es: 'Dificultad', en: 'Difficulty' },
  initial: 'normal',
  choices: {
    easy: { es: 'Fácil', en: 'Easy' },
    normal: { es: 'Normal', en: 'Normal' },
    master: { es: 'Maestro', en: 'Master' },
  },
};

/** The choice of rival, for a form or a flag. */
export const rivalOption: ChoiceOption<Rival> = {
  kind: 'choice',
  label: { es: 'Rival', en: 'Rival' },
  initial: 'computer',
  choices: {
    computer: { es: 'La máquina', en: 'The computer' },
    human: { es: 'Otra persona', en: 'Another person' },
  },
};

/** The choice of who starts, with the default that suits a game. */
export function firstOption(initial: First): ChoiceOption<First> {
  return {
    kind: 'choice',
    label: { es: 'Quién empieza', en: 'Who starts' },
    initial,
    choices: {
      me: { es: 'Yo', en: 'Me' },
      rival: { es: 'Mi rival', en: 'My rival' },
      random: { es: 'Al azar', en: 'At random' },
    },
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

export const ROLES = {
  guesser: { es: 'Adivinar', en: 'Guess' },
  setter: { es: 'Poner el secreto', en: 'Set the secret' },
} as const;

export const ROLE_LABEL: Localised = { es: 'Tu papel', en: 'Your role' };

export function categoryOption<Choice extends string>(
  choices: Readonly<Record<Choice, Localised>>,
): ListOption<Choice> {
  return { kind: 'list', label: { es: 'Categorías', en: 'Categories' }, initial: [], choices };
}

/** A built-in category's name. Any other category is its own name. */
export function categoryName(option: ListOption, category: string, language: Language): string {
  return Object.hasOwn(option.choices, category)
    ? (option.choices[category]?.[language] ?? category)
    : category;
}

export const practiceOption: SwitchOption = {
  kind: 'switch',
  label: { es: 'Práctica', en: 'Practice' },
  initial: false,
  flipped: {
    es: 'Recorre todo el paquete o la categoría, y luego repasa los fallos',
    en: 'Go through the whole pack or category, then the misses again',
  },
};
