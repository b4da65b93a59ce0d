// The colours' names, in the order of their digits.
import type { Localised } from '../../kit/messages.ts';

const en: readonly string[] = [
  'red',
  'green',
  'blue',
  'yellow',
  'purple',
  'orange',
  'pink',
  'cyan',
  'brown',
  'grey',
];

const es: typeof en = [
  'rojo',
  'verde',
  'azul',
  'amarillo',
  'morado',
  'naranja',
  'rosa',
  'celeste',
  'marrón',
  'gris',
];

export const colorMessages: Localised<typeof en> = { es, en };
