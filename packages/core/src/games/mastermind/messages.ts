import { at } from '../../kit/lists.ts';
import { counted, explainer, type Localised } from '../../kit/messages.ts';
import type { GameTexts } from '../../kit/module.ts';
import { ownFirst } from '../../kit/seats.ts';
import { duelScores, latestLeg, unfinishedCode } from './legs.ts';
import type { MastermindTypes } from './types.ts';

function digitsInEnglish(pegs: number, colors: number): string {
  return `${pegs} digits from ${colors === 10 ? '0 to 9' : `1 to ${colors}`}`;
}

const en: GameTexts<MastermindTypes> = {
  rules: [
    'The coder hides 4 pegs of 6 colours, which may repeat. The decoder has 10 rows to find them.',
    'Each row gets a black mark for every right colour in the right place, and a white for every right colour in the wrong place. The order of the marks tells you nothing.',
    'In a duel each player codes once and decodes once, and fewer rows wins. A code not broken counts as one row more than the board has. You can also play a single leg, in either role.',
    'With a time limit, a row that runs out is lost, unmarked.',
  ],
  notation: 'Type a digit for each peg, as in 1122, or the names of the colours.',
  prompt: ({ setting, pegs, colors, legs, leg, rows }) =>
    setting
      ? `Set your secret code: ${digitsInEnglish(pegs, colors)}.`
      : `Row ${at(legs, leg).rows.length + 1} of ${rows}: ${digitsInEnglish(pegs, colors)}.`,
  gestures: () => ({
    arrow: 'hole and colour',
    confirm: 'play',
    shuffle: 'shuffle',
    back: 'remove',
  }),
  explain: explainer<MastermindTypes['problem']>({
    'not-a-code': ({ pegs, colors }) =>
      `That does not fit the row. Type ${digitsInEnglish(pegs, colors)}.`,
    'color-repeated': () => 'Colours may not repeat in this game. Give every peg a different one.',
    'row-tried': ({ row }) =>
      `You have already tried that, in row ${row}. Change at least one peg.`,
    'row-unfinished': () => 'The row is not full. Put a peg in every hole.',
  }),
  narrate(view) {
    const { rows, score, code } = latestLeg(view);
    const row = rows.at(-1);
    if (!row) return 'the code is set.';
    if (row.blacks === view.pegs)
      return `${row.guess ?? ''} breaks the code in ${counted(rows.length, 'row', 'rows')}!`;
    const told =
      row.guess === null
        ? 'time is up, and the row is lost.'
        : `${row.guess}, ${row.blacks} black and ${row.whites} white.`;
    return score === null ? told : `${told} The code was ${code ?? ''}.`;
  },
  epilogue(view, reader) {
    const [scores, code] = [duelScores(view), unfinishedCode(view)];
    if (scores) return `Rows: ${ownFirst(scores, reader).join(' against ')}.`;
    return code ? `The code was ${code}.` : '';
  },
};

function digitsInSpanish(pegs: number, colors: number): string {
  return `${pegs} cifras del ${colors === 10 ? '0 al 9' : `1 al ${colors}`}`;
}

const es: typeof en = {
  rules: [
    'Quien codifica esconde 4 fichas de 6 colores, que pueden repetirse. Quien descifra tiene 10 filas para dar con ellas.',
    'Cada fila recibe una marca negra por cada color acertado en su sitio y una blanca por cada color acertado en otro sitio. El orden de las marcas no dice nada.',
    'En un duelo, cada cual codifica una vez y descifra otra, y gana quien use menos filas. Un código sin descifrar cuenta una fila más de las que tiene el tablero. También puedes jugar una sola ronda, en cualquiera de los dos papeles.',
    'Con límite de tiempo, la fila que se agota se pierde sin marcas.',
  ],
  notation: 'Escribe una cifra por ficha, como 1122, o los nombres de los colores.',
  prompt: ({ setting, pegs, colors, legs, leg, rows }) =>
    setting
      ? `Pon tu código secreto: ${digitsInSpanish(pegs, colors)}.`
      : `Fila ${at(legs, leg).rows.length + 1} de ${rows}: ${digitsInSpanish(pegs, colors)}.`,
  gestures: () => ({
    arrow: 'hueco y color',
    confirm: 'jugar',
    shuffle: 'al azar',
    back: 'quitar',
  }),
  explain: explainer<MastermindTypes['problem']>({
    'not-a-code': ({ pegs, colors }) =>
      `Eso no encaja en la fila. Escribe ${digitsInSpanish(pegs, colors)}.`,
    'color-repeated': () =>
      'En esta partida no se repiten colores. Pon uno distinto en cada ficha.',
    'row-tried': ({ row }) => `Ya probaste eso en la fila ${row}. Cambia al menos una ficha.`,
    'row-unfinished': () => 'La fila no está completa. Pon una ficha en cada hueco.',
  }),
  narrate(view) {
    const { rows, score, code } = latestLeg(view);
    const row = rows.at(-1);
    if (!row) return 'el código está listo.';
    if (row.blacks === view.pegs)
      return `${row.guess ?? ''}, ¡código descifrado en ${counted(rows.length, 'fila', 'filas')}!`;
    const told =
      row.guess === null
        ? 'se acabó el tiempo y se pierde la fila.'
        : `${row.guess}, ${counted(row.blacks, 'negra', 'negras')} y ${counted(row.whites, 'blanca', 'blancas')}.`;
    return score === null ? told : `${told} El código era ${code ?? ''}.`;
  },
  epilogue(view, reader) {
    const [scores, code] = [duelScores(view), unfinishedCode(view)];
    if (scores) return `Filas: ${ownFirst(scores, reader).join(' contra ')}.`;
    return code ? `El código era ${code}.` : '';
  },
};

export const mastermindMessages: Localised<typeof en> = { es, en };
