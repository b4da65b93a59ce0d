import type { Sharing } from '../../kit/sharing.ts';
import { formatFleet } from './notation.ts';
import type { BattleshipTypes } from './types.ts';

export const sharing: Sharing<BattleshipTypes> = {
  write: ({ rivalFleet, touching }) =>
    rivalFleet ? [formatFleet(rivalFleet).replaceAll(' ', ''), touching ? '' : 'n'] : undefined,
  read: ([fleet = '', apart]) => ({
    options: { touching: !apart, first: 'me' },
    deal: { first: 0, fleet: fleet.replace(/(?<=[hv])(?=.)/g, ' ') },
  }),
};
