import type { Localised } from '@worldcraft/core';

const en = { yes: 'True', no: 'False' };

const es: typeof en = { yes: 'Verdadero', no: 'Falso' };

/** The options of a true-or-false question. */
export const truthMessages: Localised<typeof en> = { es, en };
