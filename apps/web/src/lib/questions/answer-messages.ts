import type { Localised } from '@worldcraft/core';

const en = {
  send: 'Answer',
  undo: 'Take back',
  yours: 'Your answer',
  rightAnswer: 'The answer is',
  rightOrder: 'The right order',
  exact: 'Capitals and accents count.',
  tickOne: 'Tick at least one option first.',
  placeAll: (left: number): string =>
    left === 1 ? 'One is still to be placed.' : `${left} are still to be placed.`,
  place: (place: number, total: number): string => `place ${place} of ${total}`,
  yourPlace: (place: number): string => `You put it at ${place}`,
  ticked: 'Right, and you ticked it',
  missed: 'Right, but you did not tick it',
  mistaken: 'You ticked it, but it is wrong',
  sign: 'Change the sign',
  decimalSign: '.',
  decimal: 'Decimal point',
  fraction: 'Fraction bar',
  listen: 'Listen',
  slowly: 'Slowly',
  voiceFailed: 'The voice could not speak. Check the sound, and press Listen again.',
  again: 'Try it again',
  noted: 'A poll has no right answer.',
};

const es: typeof en = {
  send: 'Responder',
  undo: 'Deshacer',
  yours: 'Tu respuesta',
  rightAnswer: 'La respuesta es',
  rightOrder: 'El orden correcto',
  exact: 'Cuentan las mayúsculas y las tildes.',
  tickOne: 'Marca primero al menos una opción.',
  placeAll: (left) => (left === 1 ? 'Falta una por colocar.' : `Faltan ${left} por colocar.`),
  place: (place, total) => `puesto ${place} de ${total}`,
  yourPlace: (place) => `La pusiste en el puesto ${place}`,
  ticked: 'Correcta, y la marcaste',
  missed: 'Correcta, pero no la marcaste',
  mistaken: 'La marcaste, pero no es correcta',
  sign: 'Cambiar el signo',
  decimalSign: ',',
  decimal: 'Coma decimal',
  fraction: 'Barra de fracción',
  listen: 'Escuchar',
  slowly: 'Despacio',
  voiceFailed: 'La voz no ha podido hablar. Revisa el sonido y vuelve a pulsar Escuchar.',
  again: 'Probar otra vez',
  noted: 'Una encuesta no tiene respuesta correcta.',
};

export const answeringMessages: Localised<typeof en> = { es, en };
