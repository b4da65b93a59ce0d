import { firstOption } from '../../kit/common-options.ts';
import { byKey } from '../../kit/messages.ts';
import type { Listing } from '../../kit/module.ts';
import { listingMessages } from './listing-messages.ts';
import type { TicTacToeTypes } from './types.ts';

const labels = byKey(listingMessages);

export const listing: Listing<TicTacToeTypes['options']> = {
  name: labels.name,
  tagline: labels.tagline,
  aliases: ['tres-en-raya'],
  seats: 2,
  options: { fields: { first: firstOption('random') } },
};
