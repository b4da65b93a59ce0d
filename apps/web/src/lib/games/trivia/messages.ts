import type { Localised } from '@worldcraft/core';

const en = {
  how: [
    'Tap an answer, or press its letter: A, B, C or D.',
    'Under Options you can choose categories and set a time limit.',
  ],
  choose: 'Choose your answer',
  number: (number: number, total: number): string => `Question ${number} of ${total}`,
  right: 'Right!',
  wrong: 'Wrong.',
  struck: 'struck out',
  late: 'Time is up.',
  key: 'the right one',
  chosen: 'your answer',
};

const es: typeof en = {
  how: [
    'Toca una respuesta, o pulsa su letra: A, B, C o D.',
    'En Opciones puedes elegir categorías y poner un límite de tiempo.',
  ],
  choose: 'Elige tu respuesta',
  number: (number, total) => `Pregunta ${number} de ${total}`,
  right: '¡Correcto!',
  wrong: 'Incorrecto.',
  struck: 'descartada',
  late: 'Se acabó el tiempo.',
  key: 'la correcta',
  chosen: 'tu respuesta',
};

export const triviaMessages: Localised<typeof en> = { es, en };
