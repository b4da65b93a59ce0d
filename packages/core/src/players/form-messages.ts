import type { Localised } from '../kit/messages.ts';
import { TOP_LEVEL } from './world.ts';

const en = {
  suggestCdia: (code: string): string => `Make one up, or use this one, picked for you: ${code}`,
  dateNotStored: 'The date is not stored, only your age band.',
  born: (date: string, age: number): string => `Born on ${date}: you are ${age}.`,
  hasPlayed: 'Have you played WorldCraft ASCII before?',
  isNew: 'No, this is my first time',
  isBack: 'Yes, I have played before',
  level: `The level that you reached (1 to ${TOP_LEVEL})`,
};

const es: typeof en = {
  suggestCdia: (code) => `Inventa uno o usa este, elegido al azar para ti: ${code}`,
  dateNotStored: 'No se guarda la fecha, solo tu franja de edad.',
  born: (date, age) => `Naciste el ${date}: tienes ${age} años.`,
  hasPlayed: '¿Has jugado antes a WorldCraft ASCII?',
  isNew: 'No, es mi primera vez',
  isBack: 'Sí, ya he jugado',
  level: `El nivel que alcanzaste (de 1 a ${TOP_LEVEL})`,
};

/** What the registration form says, wherever it is shown. */
export const registrationMessages: Localised<typeof en> = { es, en };
