import type { Localised } from '@worldcraft/core';

const en = {
  right: 'Right!',
  wrong: 'Wrong.',
  late: 'Time is up.',
  struck: 'struck out',
  key: 'the right one',
  chosen: 'your answer',
  failed: 'This question could not be loaded. Check your connection and reload the page.',
  prompts: {
    choice: 'Choose your answer',
    several: 'Tick all the right answers',
    typed: 'Type your answer',
    number: 'Type the number',
    order: 'Tap them in order, first to last',
    poll: 'What do you think?',
  },
};

const es: typeof en = {
  right: '¡Correcto!',
  wrong: 'Incorrecto.',
  late: 'Se acabó el tiempo.',
  struck: 'descartada',
  key: 'la correcta',
  chosen: 'tu respuesta',
  failed: 'No se pudo cargar esta pregunta. Revisa la conexión y recarga la página.',
  prompts: {
    choice: 'Elige tu respuesta',
    several: 'Marca todas las correctas',
    typed: 'Escribe tu respuesta',
    number: 'Escribe el número',
    order: 'Tócalas en orden, de la primera a la última',
    poll: '¿Tú qué opinas?',
  },
};

export const questionMessages: Localised<typeof en> = { es, en };
