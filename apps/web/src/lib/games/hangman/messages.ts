import type { Localised } from '@worldcraft/core';

const en = {
  how: [
    'Tap a letter, or press it on your keyboard. To try the whole word, type it in the box below.',
    'Under Options you can choose categories, lives and the drawing, or set the word yourself.',
  ],
  setWord: 'Type the secret word',
  choosing: (name: string): string => `${name} is choosing the word`,
  choose: 'Choose a letter',
  word: 'Word',
  clue: 'Clue',
  category: 'Category',
  misses: 'Misses',
  optionalClue: 'A clue, if you like',
  lives: 'Lives',
  letters: 'Letters',
  blank: 'blank',
  right: 'right',
  wrong: 'wrong',
  whole: 'The whole word',
  guess: 'Try',
  secret: 'The secret word',
  done: 'Done',
  tried: 'It is not',
};

const es: typeof en = {
  how: [
    'Toca una letra o púlsala en tu teclado. Para probar la palabra entera, escríbela en la casilla de abajo.',
    'En Opciones puedes elegir categorías, vidas y dibujo, o poner tú la palabra.',
  ],
  setWord: 'Escribe la palabra secreta',
  choosing: (name) => `${name} está eligiendo la palabra`,
  choose: 'Elige una letra',
  word: 'Palabra',
  clue: 'Pista',
  category: 'Categoría',
  misses: 'Fallos',
  optionalClue: 'Una pista, si quieres',
  lives: 'Vidas',
  letters: 'Letras',
  blank: 'hueco',
  right: 'acierto',
  wrong: 'fallo',
  whole: 'La palabra entera',
  guess: 'Probar',
  secret: 'La palabra secreta',
  done: 'Listo',
  tried: 'No es',
};

export const hangmanMessages: Localised<typeof en> = { es, en };
