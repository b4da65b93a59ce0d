import type { Localised } from '../../../kit/messages.ts';

const en = { measure: 'Misses per word' };

const es: typeof en = { measure: 'Fallos por palabra' };

export const contestMessages: Localised<typeof en> = { es, en };
