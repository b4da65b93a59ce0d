import type { Localised } from '@worldcraft/core';

const en = { black: 'black: right place', white: 'white: elsewhere', late: 'out of time' };

const es: typeof en = { black: 'negra: en su sitio', white: 'blanca: en otro', late: 'sin tiempo' };

export const mastermindMessages: Localised<typeof en> = { es, en };
