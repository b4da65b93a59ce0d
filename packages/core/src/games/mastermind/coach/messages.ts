import { figure, percent } from '../../../kit/figures.ts';
import { counted, type Language, type Localised } from '../../../kit/messages.ts';
import type { Size } from '../types.ts';

/** A rule of the game that a row can break. */
export type Rule = 'pegs' | 'colors' | 'repeats' | 'marks';

function amount(rows: number, language: Language, one: string, many: string): string {
  const count = figure(Math.abs(rows), language);
  return `${count} ${count === '1' ? one : many}`;
}

const inRows = (rows: number): string => amount(rows, 'en', 'row', 'rows');
const inFilas = (rows: number): string => amount(rows, 'es', 'fila', 'filas');

const en = {
  fit: (codes: number): string =>
    codes === 1 ? 'Only one code still fits.' : `${figure(codes, 'en')} codes still fit.`,
  try: (guess: string): string => `A good guess: ${guess}.`,
  probe: (guess: string): string =>
    `A good guess: ${guess}. It cannot be the code, but it tells the most.`,
  contradicts: (draft: string, row: number): string =>
    `${draft} cannot be the code: it contradicts row ${row}.`,
  agrees: (draft: string): string => `${draft} fits every row so far.`,
  broken: (code: string): string => `The code is ${code}.`,
  narrowed: (before: number, after: number, expected: number): string =>
    `Codes that fit: ${figure(before, 'en')} before, ${figure(after, 'en')} after (${figure(expected, 'en')} on average).`,
  found: (before: number): string =>
    before === 1
      ? 'The only code that fitted.'
      : `The right one, of ${figure(before, 'en')} that fitted.`,
  late: 'The time ran out, and the row told you nothing.',
  asGood: 'As good as the best guess.',
  almost: (best: string): string => `Almost as good as ${best}.`,
  worse: (rows: number, best: string): string =>
    `${best} was better, by ${inRows(rows)} on average.`,
  wasted: (best: string): string => `It could tell you nothing new. ${best} was the guess to make.`,
  lucky: (share: number): string =>
    `Lucky marks: ${percent(share)} of the time they tell you less.`,
  unlucky: (share: number): string =>
    `Unlucky marks: ${percent(share)} of the time they tell you more.`,
  usual: 'The marks were about as helpful as usual.',
  skill: (rows: number): string =>
    rows < 0.05
      ? 'Skill: your guesses were as good as the best.'
      : `Skill: the best guesses would have saved about ${inRows(rows)}.`,
  luck: (rows: number): string =>
    Math.abs(rows) < 0.25
      ? 'Luck: the marks fell much as usual.'
      : `Luck: the marks ${rows > 0 ? 'saved' : 'cost'} you about ${inRows(rows)}.`,
  chart: 'Codes that still fitted after each row (log scale)',
  expected: 'with average luck',
  marks: (blacks: number, whites: number): string => `${blacks} black, ${whites} white`,
  notation: (guess: string): string =>
    `Each row is the guess, then its blacks and whites: ${guess}=1,0`,
  rules: {
    pegs: ({ pegs }) => `With these options a guess has ${pegs} pegs.`,
    colors: ({ colors }) => `With these options the colours are the digits from 1 to ${colors}.`,
    repeats: () => 'With these options a guess may not repeat a colour.',
    marks: ({ pegs }) =>
      `A guess of ${pegs} pegs gets ${pegs} marks at most, blacks and whites together.`,
  } as Readonly<Record<Rule, (size: Size) => string>>,
};

const es: typeof en = {
  fit: (codes) =>
    codes === 1 ? 'Ya solo encaja un código.' : `Todavía encajan ${figure(codes, 'es')} códigos.`,
  try: (guess) => `Un buen intento: ${guess}.`,
  probe: (guess) => `Un buen intento: ${guess}. No puede ser el código, pero es el que más aclara.`,
  contradicts: (draft, row) => `${draft} no puede ser el código: contradice la fila ${row}.`,
  agrees: (draft) => `${draft} encaja con todas las filas.`,
  broken: (code) => `El código es ${code}.`,
  narrowed: (before, after, expected) =>
    `Códigos que encajan: ${figure(before, 'es')} antes, ${figure(after, 'es')} después (${figure(expected, 'es')} de media).`,
  found: (before) =>
    before === 1
      ? 'El único código que encajaba.'
      : `El correcto, entre ${figure(before, 'es')} que encajaban.`,
  late: 'Se acabó el tiempo y la fila no aclaró nada.',
  asGood: 'Tan bueno como el mejor intento.',
  almost: (best) => `Casi tan bueno como ${best}.`,
  worse: (rows, best) => `Era mejor ${best}: ahorra ${inFilas(rows)} de media.`,
  wasted: (best) => `No podía aclarar nada nuevo. El intento adecuado era ${best}.`,
  lucky: (share) => `Hubo suerte: el ${percent(share)} de las veces la respuesta ayuda menos.`,
  unlucky: (share) => `Mala suerte: el ${percent(share)} de las veces la respuesta ayuda más.`,
  usual: 'La respuesta ayudó lo normal.',
  skill: (rows) =>
    rows < 0.05
      ? 'Habilidad: tus intentos valieron tanto como los mejores.'
      : `Habilidad: los mejores intentos habrían ahorrado ${inFilas(rows)}, más o menos.`,
  luck: (rows) =>
    Math.abs(rows) < 0.25
      ? 'Suerte: ni buena ni mala.'
      : `Suerte: las respuestas te ${rows > 0 ? 'ahorraron' : 'costaron'} ${inFilas(rows)}, más o menos.`,
  chart: 'Códigos que encajaban tras cada fila (escala logarítmica)',
  expected: 'con suerte normal',
  marks: (blacks, whites) =>
    `${counted(blacks, 'negra', 'negras')}, ${counted(whites, 'blanca', 'blancas')}`,
  notation: (guess) => `Cada fila es el intento y luego sus negras y blancas: ${guess}=1,0`,
  rules: {
    pegs: ({ pegs }) => `Con estas opciones, un intento tiene ${pegs} fichas.`,
    colors: ({ colors }) => `Con estas opciones, los colores son las cifras del 1 al ${colors}.`,
    repeats: () => 'Con estas opciones, un intento no puede repetir ningún color.',
    marks: ({ pegs }) =>
      `Un intento de ${pegs} fichas recibe como mucho ${pegs} marcas, entre negras y blancas.`,
  },
};

export const mastermindCoachMessages: Localised<typeof en> = { es, en };
