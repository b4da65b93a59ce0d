// The cells' names, in reading order.
import type { Localised } from '../../kit/messages.ts';

const en: readonly string[] = [
  'top left',
  'top',
  'top right',
  'left',
  'centre',
  'right',
  'bottom left',
  'bottom',
  'bottom right',
];

const es: typeof en = [
  'arriba a la izquierda',
  'arriba',
  'arriba a la derecha',
  'izquierda',
  'centro',
  'derecha',
  'abajo a la izquierda',
  'abajo',
  'abajo a la derecha',
];

export const cellMessages: Localised<typeof en> = { es, en };
