import { counted, type Localised } from '../kit/messages.ts';

const en = {
  daily: 'Daily challenge',
  about:
    'One code, one word and one run of questions, the same for everyone today. You get one try at each.',
  states: { new: 'Not played yet', begun: 'In progress', done: 'Done' },
  streak: (days: number): string => `Streak: ${counted(days, 'day', 'days')}`,
  hints: (count: number): string => counted(count, 'hint', 'hints'),
  resigned: 'resigned',
  late: (number: number): string => `Your result for #${number}, which you finished today`,
  played: "You have had today's try at this one. There is a new one tomorrow.",
  allPlayed: 'That is all for today. A new challenge starts at midnight.',
  kept: 'A daily puzzle gives one try, so it cannot be discarded. Finish it, or resign.',
  badCode: 'That is not a deal code. Check that it was copied whole.',
  longCode: (max: number): string =>
    `That is too long for a deal code: the most is ${max} characters.`,
};

const es: typeof en = {
  daily: 'Reto del día',
  about:
    'Un código, una palabra y una tanda de preguntas, iguales hoy para todo el mundo. Tienes un solo intento en cada juego.',
  states: { new: 'Sin jugar', begun: 'A medias', done: 'Hecho' },
  streak: (days) => `Racha: ${counted(days, 'día', 'días')}`,
  hints: (count) => counted(count, 'pista', 'pistas'),
  resigned: 'abandono',
  late: (number) => `Tu resultado del reto #${number}, que terminaste hoy`,
  played: 'Ya has hecho tu intento de hoy en este juego. Mañana hay otro.',
  allPlayed: 'Eso es todo por hoy. A medianoche empieza un reto nuevo.',
  kept: 'El reto del día da un solo intento, así que no se puede descartar. Termínalo o ríndete.',
  badCode: 'Eso no es un código de partida. Comprueba que esté copiado entero.',
  longCode: (max) =>
    `Eso es demasiado largo para un código de partida: el máximo son ${max} caracteres.`,
};

/** What front ends say of the daily challenge and shared deals, by language. */
export const challengeMessages: Localised<typeof en> = { es, en };
