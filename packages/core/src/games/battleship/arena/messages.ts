import type { Localised } from '../../../kit/messages.ts';

const en = { measure: 'Shots per fleet' };

const es: typeof en = { measure: 'Disparos por flota' };

export const contestMessages: Localised<typeof en> = { es, en };
