import type { Localised } from '../../kit/messages.ts';

const en = { name: 'Tic-tac-toe', tagline: 'Make a line before your rival does' };

const es: typeof en = { name: 'Tres en raya', tagline: 'Haz línea antes que tu rival' };

export const listingMessages: Localised<typeof en> = { es, en };
