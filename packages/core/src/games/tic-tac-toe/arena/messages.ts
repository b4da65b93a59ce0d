import type { Localised } from '../../../kit/messages.ts';

const en = { measure: 'Points: 1 for a win, 0.5 for a draw' };

const es: typeof en = { measure: 'Puntos: 1 por ganar, 0.5 por empatar' };

export const contestMessages: Localised<typeof en> = { es, en };
