import { figure, percent } from '../../../kit/figures.ts';
import { counted, localise, type Localised } from '../../../kit/messages.ts';

const n = localise(
  (language) =>
    (value: number): string =>
      figure(value, language),
);

const rowsIn = localise((language) => (rows: number): string => {
  const count = figure(Math.abs(rows), language);
  return `${count} ${language === 'es' ? 'fila' : 'row'}${count === '1' ? '' : 's'}`;
});

const en = {
  fit: (codes: number): string =>
    codes === 1 ? 'Only one code still fits.' : `${n.en(codes)} codes still fit.`,
  try: (guess: string): string => `A good guess: ${guess}.`,
  probe: (guess: string): string =>
    `A good guess: ${guess}. It cannot be the code, but it tells the most.`,
  contradicts: (draft: string, row: number): string =>
    `${draft} cannot be the code: it contradicts row ${row}.`,
  agrees: (draft: string): string => `${draft} fits every row so far.`,
  broken: (code: string): string => `The code is ${code}.`,
  narrowed: (before: number, after: number, expected: number): string =>
    `Codes that fit: ${n.en(before)} before, ${n.en(after)} after (${n.en(expected)} on average).`,
  found: (before: number): string =>
    before === 1 ? 'The only code that fitted.' : `The right one, of ${n.en(before)} that fitted.`,
  late: 'The time ran out, and the row told you nothing.',
  asGood: 'As good as the best guess.',
  almost: (best: string): string => `Almost as good as ${best}.`,
  worse: (rows: number, best: string): string =>
    `${best} was better, by ${rowsIn.en(rows)} on average.`,
  wasted: (best: string): string => `It could tell you nothing new. ${best} was the guess to make.`,
  lucky: (share: number): string =>
    `Lucky marks: ${percent(share)} of the time they tell you less.`,
  unlucky: (share: number): string =>
    `Unlucky marks: ${percent(share)} of the time they tell you more.`,
  usual: 'The marks were about as helpful as usual.',
  skill: (rows: number): string =>
    rows < 0.05
      ? 'Skill: your guesses were as good as the best.'
      : `Skill: the best guesses would have saved about ${rowsIn.en(rows)}.`,
  luck: (rows: number): string =>
    Math.abs(rows) < 0.25
      ? 'Luck: the marks fell much as usual.'
      : `Luck: the marks ${rows > 0 ? 'saved' : 'cost'} you about ${rowsIn.en(rows)}.`,
  chart: 'Codes that still fitted after each row (log scale)',
  expected: 'with average luck',
  marks: (blacks: number, whites: number): string => `${blacks} black, ${whites} white`,
  notation: 'Each row is the guess, then its blacks and whites: 1122=1,0',
};

const es: typeof en = {
  fit: (codes) =>
    codes === 1 ? 'Ya solo encaja un código.' : `Todavía encajan ${n.es(codes)} códigos.`,
  try: (guess) => `Un buen intento: ${guess}.`,
  probe: (guess) => `Un buen intento: ${guess}. No puede ser el código, pero es el que más aclara.`,
  contradicts: (draft, row) => `${draft} no puede ser el código: contradice la fila ${row}.`,
  agrees: (draft) => `${draft} encaja con todas las filas.`,
  broken: (code) => `El código es ${code}.`,
  narrowed: (before, after, expected) =>
    `Códigos que encajan: ${n.es(before)} antes, ${n.es(after)} después (${n.es(expected)} de media).`,
  found: (before) =>
    before === 1
      ? 'El único código que encajaba.'
      : `El correcto, entre ${n.es(before)} que encajaban.`,
  late: 'Se acabó el tiempo y la fila no aclaró nada.',
  asGood: 'Tan bueno como el mejor intento.',
  almost: (best) => `Casi tan bueno como ${best}.`,
  worse: (rows, best) => `Era mejor ${best}: ahorra ${rowsIn.es(rows)} de media.`,
  wasted: (best) => `No podía aclarar nada nuevo. El intento adecuado era ${best}.`,
  lucky: (share) => `Hubo suerte: el ${percent(share)} de las veces la respuesta ayuda menos.`,
  unlucky: (share) => `Mala suerte: el ${percent(share)} de las veces la respuesta ayuda más.`,
  usual: 'La respuesta ayudó lo normal.',
  skill: (rows) =>
    rows < 0.05
      ? 'Habilidad: tus intentos valieron tanto como los mejores.'
      : `Habilidad: los mejores intentos habrían ahorrado ${rowsIn.es(rows)}, más o menos.`,
  luck: (rows) =>
    Math.abs(rows) < 0.25
      ? 'Suerte: ni buena ni mala.'
      : `Suerte: las respuestas te ${rows > 0 ? 'ahorraron' : 'costaron'} ${rowsIn.es(rows)}, más o menos.`,
  chart: 'Códigos que encajaban tras cada fila (escala logarítmica)',
  expected: 'con suerte normal',
  marks: (blacks, whites) =>
    `${counted(blacks, 'negra', 'negras')}, ${counted(whites, 'blanca', 'blancas')}`,
  notation: 'Cada fila es el intento y luego sus negras y blancas: 1122=1,0',
};

export const texts: Localised<typeof en> = { es, en };
