import type { Localised } from '../kit/messages.ts';

const en = { unnamed: 'Guest', namedGuest: 'named guest' };

const es: typeof en = { unnamed: 'Invitado', namedGuest: 'invitado con nombre' };

export const labelMessages: Localised<typeof en> = { es, en };
