import { figure, percent } from '../../../kit/figures.ts';
import { counted, type Localised } from '../../../kit/messages.ts';

const en = {
  fit: (words: number): string =>
    words === 0
      ? 'No word I know fits, so I am going by spelling.'
      : `${figure(words, 'en')} of the words I know ${words === 1 ? 'fits' : 'fit'}, though it may be another.`,
  fitFrom: {
    pack: (words: number): string =>
      `${figure(words, 'en')} of the pack's words ${words === 1 ? 'fits' : 'fit'}.`,
    clue: (words: number): string =>
      `${figure(words, 'en')} of the words I know for this clue ${words === 1 ? 'fits' : 'fit'}.`,
  },
  likeliest: (letters: readonly string[]): string => `Likeliest letters: ${letters.join(', ')}.`,
  try: (letter: string): string => `The master would try ${letter}.`,
  found: (word: string): string => `The word is ${word}.`,
  such: (words: readonly string[]): string => `For example: ${words.join(', ')}.`,
  narrowed: (before: number, after: number): string =>
    `Words that fit: ${figure(before, 'en')} before, ${figure(after, 'en')} after.`,
  asGood: (chance: number): string =>
    `Its chance was ${percent(chance)}, a guess worthy of the master.`,
  worse: (chance: number, letter: string, best: number): string =>
    `Its chance was ${percent(chance)}; ${letter} had ${percent(best)}.`,
  soundAnyway: 'Still a sound guess for anyone who does not know my list.',
  namedWord: 'You saw the word before I could, so I do not grade the guess.',
  unknownLetter: 'It is in no word I know that fits, so I cannot judge it.',
  packGone: 'A hit. I do not have the pack, so I cannot judge it.',
  unknownWord: 'I do not know that word, so I cannot judge it.',
  impossible: 'That word did not fit what was already known.',
  phrase: 'I do not know this phrase, so I am taking it word by word.',
  lucky: 'A lucky hit.',
  unlucky: 'An unlucky miss.',
  luck: (misses: number, expected: number): string =>
    `Luck: ${counted(misses, 'miss', 'misses')}, where the same guesses would get ${figure(expected, 'en')} on average.`,
  basis: {
    pack: "Chances come from the pack's words and the dictionary.",
    clue: 'Chances come from the words I know for the clue, and the dictionary.',
    dictionary: 'Chances come from the dictionary, which may lack the word.',
  },
  score: (found: number, played: number): string =>
    `You found ${found} of ${counted(played, 'word', 'words')}.`,
  missed: (words: readonly string[]): string => `Missed: ${words.join(', ')}.`,
  noWordFinished: 'The practice ended before its first word did.',
  where: (letter: string, pattern: string | null): string =>
    `So ${letter} is in the word. Where? Type the pattern with it in each of its places${pattern === null ? ', and _ for each hidden letter' : `. So far it is ${pattern}`}.`,
  whichLetter: 'Which letter was that? Type it first, as in e=no.',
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
      : `${words === 1 ? 'Encaja' : 'Encajan'} ${figure(words, 'es')} de las palabras que conozco, aunque puede ser otra.`,
  fitFrom: {
    pack: (words) =>
      `${words === 1 ? 'Encaja' : 'Encajan'} ${figure(words, 'es')} de las palabras del paquete.`,
    clue: (words) =>
      `${words === 1 ? 'Encaja' : 'Encajan'} ${figure(words, 'es')} de las palabras que conozco con esa pista.`,
  },
  likeliest: (letters) => `Letras más probables: ${letters.join(', ')}.`,
  try: (letter) => `El maestro probaría la ${letter}.`,
  found: (word) => `La palabra es ${word}.`,
  such: (words) => `Por ejemplo: ${words.join(', ')}.`,
  narrowed: (before, after) =>
    `Palabras que encajan: ${figure(before, 'es')} antes, ${figure(after, 'es')} después.`,
  asGood: (chance) => `Su probabilidad era del ${percent(chance)}: un intento digno del maestro.`,
  worse: (chance, letter, best) =>
    `Su probabilidad era del ${percent(chance)}; la de la ${letter}, del ${percent(best)}.`,
  soundAnyway: 'Aun así, es un buen intento para quien no conoce mi lista.',
  namedWord: 'Viste la palabra antes que yo, así que no califico el intento.',
  unknownLetter: 'No conozco ninguna palabra que encaje con esa letra, así que no puedo juzgarla.',
  packGone: 'Acierto. No tengo el paquete, así que no puedo juzgarlo.',
  unknownWord: 'No conozco esa palabra, así que no puedo juzgarla.',
  impossible: 'Esa palabra no encajaba con lo que ya se sabía.',
  phrase: 'No conozco esta expresión, así que voy palabra por palabra.',
  lucky: 'Un golpe de suerte.',
  unlucky: 'Fallar fue mala suerte.',
  luck: (misses, expected) =>
    `Suerte: ${counted(misses, 'fallo', 'fallos')}, cuando lo esperable con esos intentos era ${figure(expected, 'es')}.`,
  basis: {
    pack: 'Las probabilidades salen de las palabras del paquete y del diccionario.',
    clue: 'Las probabilidades salen de las palabras que conozco con esa pista y del diccionario.',
    dictionary: 'Las probabilidades salen del diccionario, en el que puede faltar la palabra.',
  },
  score: (found, played) => `Acertaste ${found} de ${counted(played, 'palabra', 'palabras')}.`,
  missed: (words) => `Fallaste: ${words.join(', ')}.`,
  noWordFinished: 'La práctica terminó antes de acabar la primera palabra.',
  where: (letter, pattern) =>
    `Entonces la ${letter} está. ¿Dónde? Escribe el patrón con ella en cada uno de sus sitios${pattern === null ? ' y _ por cada letra oculta' : `. Hasta ahora es ${pattern}`}.`,
  whichLetter: '¿Qué letra era? Escríbela delante, como en e=no.',
  chart: 'Probabilidad de acertar de cada intento',
  best: 'la mejor letra',
  absent: 'No está',
  notation:
    'Escribe cuántas letras tiene, o el patrón con _ por cada letra oculta: _a_a_a. Luego, cada letra probada y el patrón que quedó, n=_anana, o e=no si no estaba.',
};

export const hangmanCoachMessages: Localised<typeof en> = { es, en };
