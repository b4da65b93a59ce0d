import { byKey } from '../../kit/messages.ts';
import type { Listing } from '../../kit/module.ts';
import { listingMessages } from './listing-messages.ts';
import type { RpsTypes } from './types.ts';

const labels = byKey(listingMessages);

export const listing: Listing<RpsTypes['options']> = {
  name: labels.name,
  tagline: labels.tagline,
  aliases: ['piedra-papel-tijera', 'rock-paper-scissors'],
  seats: 2,
  options: {
    fields: {
      variant: {
        kind: 'choice',
        label: labels.variant,
        initial: 'classic',
        choices: labels.variants,
      },
      wins: {
        kind: 'number',
        label: labels.wins,
        initial: 3,
        min: 1,
        max: 1000,
        steps: [1, 2, 3, 4, 5, 7, 10, 15, 25],
      },
    },
  },
};
