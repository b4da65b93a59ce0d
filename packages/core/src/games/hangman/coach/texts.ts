import { figure, percent } from '../../../kit/figures.ts';
import { counted, listed, type Localised } from '../../../kit/messages.ts';

const en = {
  fit: (words: number): string =>
    words === 0
      ? 'No word that I know fits, so this goes by spelling.'
      : `${figure(words, 'en')} of the words that I know ${words === 1 ? 'fits' : 'fit'}.`,
  likeliest: (letters: readonly string[]): string => `Likeliest letters: ${letters.join(', ')}.`,
  try: (letter: string): string => `The master would try ${letter}.`,
  found: (word: string): string => `The word is ${word}.`,
  such: (words: readonly string[]): string => `Such as ${listed(words, 'and')}.`,
  narrowed: (before: number, after: number): string =>
    `Words that fit: ${figure(before, 'en')} before, ${figure(after, 'en')} after.`,
  asGood: (chance: number): string =>
    `Its chance was ${percent(chance)}, as good as the master's letter.`,
  worse: (chance: number, letter: string, best: number): string =>
    `Its chance was ${percent(chance)}; ${letter} had ${percent(best)}.`,
  unknown: 'That word is not one that I know, so I cannot judge it.',
  lucky: 'A lucky hit.',
  unlucky: 'An unlucky miss.',
  luck: (misses: number, expected: number): string =>
    `Luck: ${counted(misses, 'miss', 'misses')}, where your guesses would get ${figure(expected, 'en')} on average.`,
  basis: 'Chances go by the dictionary, and leave the clue out of account.',
  chart: "Each guess's chance of being right",
  best: 'the best letter',
  absent: 'Not in the word',
  notation:
    "Give the word's length, or its pattern with _ for each hidden letter: _a_a_a. Then each letter tried and the pattern that followed, n=_anana, or e=no for a miss.",
};

const es: typeof en = {
  fit: (words) =>
    words === 0
      ? 'No encaja ninguna palabra que conozca, así que me guío por la ortografía.'
      : `${words === 1 ? 'Encaja' : 'Encajan'} ${figure(words, 'es')} de las palabras que conozco.`,
  likeliest: (letters) => `Letras más probables: ${letters.join(', ')}.`,
  try: (letter) => `El maestro probaría la ${letter}.`,
  found: (word) => `La palabra es ${word}.`,
  such: (words) => `Por ejemplo: ${words.join(', ')}.`,
  narrowed: (before, after) =>
    `Palabras que encajan: ${figure(before, 'es')} antes, ${figure(after, 'es')} después.`,
  asGood: (chance) => `Tenía un ${percent(chance)} de acertar, tanto como la letra del maestro.`,
  worse: (chance, letter, best) =>
    `Tenía un ${percent(chance)} de acertar; la ${letter}, un ${percent(best)}.`,
  unknown: 'No conozco esa palabra, así que no puedo juzgarla.',
  lucky: 'Un acierto con suerte.',
  unlucky: 'Fallar fue mala suerte.',
  luck: (misses, expected) =>
    `Suerte: ${counted(misses, 'fallo', 'fallos')}, cuando tus intentos darían ${figure(expected, 'es')} de media.`,
  basis: 'Las probabilidades salen del diccionario, sin contar con la categoría.',
  chart: 'Probabilidad de acertar de cada intento',
  best: 'la mejor letra',
  absent: 'No está',
  notation:
    'Escribe cuántas letras tiene, o el patrón con _ por cada letra oculta: _a_a_a. Luego, cada letra probada y el patrón que quedó, n=_anana, o e=no si no estaba.',
};

export const texts: Localised<typeof en> = { es, en };
