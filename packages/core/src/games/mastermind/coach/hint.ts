import type { MoveHint } from '../../../kit/coach.ts';
import { at } from '../../../kit/lists.ts';
import { localise, type Localised } from '../../../kit/messages.ts';
import { storedGuess } from '../bots/tree.ts';
import { palette } from '../pegs.ts';
import { mark, scoreOf, unpack } from '../score.ts';
import { searchedGuess } from '../search/live.ts';
import { spaceOf } from '../search/space.ts';
import type { MastermindDraft, MastermindView, Row, Size } from '../types.ts';
import { mastermindCoachMessages } from './messages.ts';

/** A draft with more open holes than this is too little to find fault with. */
const MOST_OPEN = 3;

/** The master's guess after these rows, under the colours' own names. */
export async function bestGuess(size: Size, rows: readonly Row[]): Promise<string> {
  const marked = rows.filter(({ guess }) => guess !== null);
  return (await storedGuess(size, marked)) ?? unpack(searchedGuess(size, marked), size.pegs);
}

function fits(code: string, row: Row): boolean {
  return row.guess === null || scoreOf(mark(code, row.guess)) === scoreOf(row);
}

/** The first row, from 1, that rules a code out. */
export function rowAgainst(code: string, rows: readonly Row[]): number | null {
  const index = rows.findIndex((row) => !fits(code, row));
  return index < 0 ? null : index + 1;
}

export async function hintAfter(size: Size, rows: readonly Row[]): Promise<MoveHint> {
  const remaining = spaceOf(size).peekFitting(rows).length;
  const best = await bestGuess(size, rows);
  const mayWin = rowAgainst(best, rows) === null;
  const text = localise((language) => {
    const words = mastermindCoachMessages[language];
    return [words.fit(remaining), (mayWin ? words.try : words.probe)(best)];
  });
  return { suggestion: best, text, ratings: {}, facts: { remaining, best } };
}

function completions(holes: MastermindDraft['holes'], { colors, repeats }: Size): string[] {
  const codes = holes.reduce<string[]>(
    (starts, hole) =>
      starts.flatMap((start) => (hole ? [hole] : palette(colors)).map((peg) => start + peg)),
    [''],
  );
  return codes.filter((code) => repeats || new Set(code).size === code.length);
}

/** Names the row that a draft contradicts, however its open holes are filled. */
export function remark(view: MastermindView, { holes }: MastermindDraft): Localised | undefined {
  const { rows } = at(view.legs, view.leg);
  const open = holes.filter((hole) => hole === null).length;
  if (rows.length === 0 || open > MOST_OPEN || open === holes.length) return undefined;
  const codes = completions(holes, view);
  if (codes.length === 0) return undefined;
  const draft = holes.map((hole) => hole ?? '_').join('');
  const index = rows.findIndex((row) => !codes.some((code) => fits(code, row)));
  if (index >= 0)
    return localise((language) => mastermindCoachMessages[language].contradicts(draft, index + 1));
  return open === 0
    ? localise((language) => mastermindCoachMessages[language].agrees(draft))
    : undefined;
}
