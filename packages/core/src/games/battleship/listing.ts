import { firstOption } from '../../kit/common-options.ts';
import { byKey } from '../../kit/messages.ts';
import type { Listing } from '../../kit/module.ts';
import { listingMessages } from './listing-messages.ts';
import type { BattleshipTypes } from './types.ts';

const labels = byKey(listingMessages);

export const listing: Listing<BattleshipTypes['options']> = {
  name: labels.name,
  tagline: labels.tagline,
  aliases: ['hundir-la-flota'],
  seats: 2,
  options: {
    fields: {
      first: firstOption('random'),
      touching: {
        kind: 'switch',
        label: labels.touching,
        initial: true,
        flipped: labels.touchingOff,
      },
    },
  },
};
