import { firstOption, roleOption, secondsOption } from '../../kit/common-options.ts';
import { byKey, localise } from '../../kit/messages.ts';
import type { Listing } from '../../kit/module.ts';
import { listingMessages } from './listing-messages.ts';
import type { MastermindTypes } from './types.ts';

const labels = byKey(listingMessages);

export const listing: Listing<MastermindTypes['options']> = {
  name: labels.name,
  tagline: labels.tagline,
  aliases: [],
  seats: 2,
  options: {
    fields: {
      role: {
        ...roleOption,
        initial: 'both',
        choices: { both: labels.duel, ...roleOption.choices },
      },
      first: firstOption('me'),
      pegs: { kind: 'number', label: labels.pegs, initial: 4, min: 3, max: 6 },
      colors: {
        kind: 'number',
        label: labels.colors,
        initial: 6,
        min: 2,
        max: 10,
      },
      rows: { kind: 'number', label: labels.rows, initial: 10, min: 1, max: 20 },
      repeats: {
        kind: 'switch',
        label: labels.repeats,
        initial: true,
        flipped: labels.repeatsOff,
      },
      seconds: secondsOption(labels.seconds),
    },
    conflict: ({ pegs, colors, repeats }) =>
      repeats || colors >= pegs
        ? undefined
        : localise((language) => labels.tooFewColors[language](pegs)),
  },
};
