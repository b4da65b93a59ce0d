import type { Localised } from '../../../kit/messages.ts';

const en = { measure: 'Rows per code' };

const es: typeof en = { measure: 'Filas por código' };

export const contestMessages: Localised<typeof en> = { es, en };
