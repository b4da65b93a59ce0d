import type { Localised } from '@worldcraft/core';

const en = {
  progress: (number: number, total: number): string => `Question ${number} of ${total}`,
  lives: (left: number): string => `Lives: ${left}`,
  picture: (description: string): string => `[Picture: ${description || 'no description'}]`,
  listen: 'Write the word that is read aloud.',
  send: 'Send',
  yours: (typed: string): string => `You wrote: ${typed}`,
  key: (answer: string): string => `Answer: ${answer}`,
  order: (letters: string): string => `Right order: ${letters}`,
};

const es: typeof en = {
  progress: (number, total) => `Pregunta ${number} de ${total}`,
  lives: (left) => `Vidas: ${left}`,
  picture: (description) => `[Imagen: ${description || 'sin descripción'}]`,
  listen: 'Escribe la palabra que se dicta.',
  send: 'Enviar',
  yours: (typed) => `Escribiste: ${typed}`,
  key: (answer) => `Respuesta: ${answer}`,
  order: (letters) => `Orden correcto: ${letters}`,
};

export const triviaMessages: Localised<typeof en> = { es, en };
