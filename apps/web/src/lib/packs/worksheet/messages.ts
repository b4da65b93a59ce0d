import type { Localised } from '@worldcraft/core';
import type { QuestionType } from '@worldcraft/core/questions';

const en = {
  title: 'Worksheet',
  missing: 'This device does not have that pack. It may have been removed.',
  empty: 'This pack has nothing to print yet.',
  back: 'Your packs',
  print: 'Print',
  contents: 'What to print',
  contentsOf: { both: 'The sheet and its key', sheet: 'Only the sheet', key: 'Only the key' },
  shuffle: 'Order of the options',
  version: (letter: string): string => `Version ${letter}`,
  wordStyle: 'Ask the words',
  wordStyles: { clues: 'By their clues', scrambled: 'Scrambled', dictation: 'As a dictation' },
  part: 'Part',
  range: (first: number, last: number): string => `${first} to ${last}`,
  name: 'Name',
  date: 'Date',
  score: 'Score',
  instructions: {
    clues: 'Write the word for each clue.',
    scrambled: 'Put the jumbled letters in order.',
    dictation: 'Write each word that you hear.',
  },
  hints: {
    choice: '',
    several: 'Mark all the right answers.',
    typed: '',
    number: 'Write the number.',
    order: 'Write the letters in the right order.',
    poll: 'Mark what you think. There is no wrong answer.',
  } satisfies Record<QuestionType, string>,
  exact: 'Spelling, capitals and accents count.',
  key: (name: string): string => `Answer key: ${name}`,
  unmarked: 'A poll, which is not marked',
};

const es: typeof en = {
  title: 'Ficha',
  missing: 'Ese paquete no está en este dispositivo. Puede que se haya eliminado.',
  empty: 'Este paquete aún no tiene nada que imprimir.',
  back: 'Tus paquetes',
  print: 'Imprimir',
  contents: 'Qué imprimir',
  contentsOf: { both: 'Ficha y soluciones', sheet: 'Solo la ficha', key: 'Solo las soluciones' },
  shuffle: 'Orden de las opciones',
  version: (letter) => `Modelo ${letter}`,
  wordStyle: 'Preguntar las palabras',
  wordStyles: { clues: 'Con sus pistas', scrambled: 'Desordenadas', dictation: 'Como dictado' },
  part: 'Parte',
  range: (first, last) => `De la ${first} a la ${last}`,
  name: 'Nombre',
  date: 'Fecha',
  score: 'Aciertos',
  instructions: {
    clues: 'Escribe la palabra de cada pista.',
    scrambled: 'Ordena las letras que están revueltas.',
    dictation: 'Escribe cada palabra que oigas.',
  },
  hints: {
    choice: '',
    several: 'Marca todas las respuestas correctas.',
    typed: '',
    number: 'Escribe el número.',
    order: 'Escribe las letras en el orden correcto.',
    poll: 'Marca lo que opinas. No hay respuestas incorrectas.',
  },
  exact: 'Cuentan la ortografía, las mayúsculas y las tildes.',
  key: (name) => `Soluciones: ${name}`,
  unmarked: 'Es una encuesta, y no puntúa',
};

export const worksheetMessages: Localised<typeof en> = { es, en };
