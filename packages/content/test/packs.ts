import type { PackQuestion, PackWord } from '@worldcraft/core';
import { type PackChoices, type PackProblem, type ReadPack, readPack } from '../src/packs/index.ts';

type File = Uint8Array | string;

export const PICTURE = 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUg==';

export function lines(...rows: readonly string[]): string {
  return `${rows.join('\n')}\n`;
}

export async function packIn(file: File, choices?: PackChoices): Promise<ReadPack> {
  const reading = await readPack(file, choices);
  if (!reading.ok) throw new Error(`Refused: ${JSON.stringify(reading.problem).slice(0, 500)}`);
  return reading.value;
}

export async function problemIn(file: File, choices?: PackChoices): Promise<PackProblem> {
  const reading = await readPack(file, choices);
  if (reading.ok) throw new Error(`Read: ${JSON.stringify(reading.value).slice(0, 500)}`);
  return reading.problem;
}

export async function questionsIn(file: File): Promise<readonly PackQuestion[]> {
  const pack = await packIn(file);
  if (pack.kind !== 'questions') throw new Error('Read as words');
  return pack.items;
}

export async function noticesIn(file: File): Promise<string[]> {
  return (await packIn(file)).notices.map(({ row, code }) => `${row}: ${code}`);
}

function wordLine({ word, category, clue }: PackWord): string {
  return word + (category ? ` (${category})` : '') + (clue ? `: ${clue}` : '');
}

function questionLine(item: PackQuestion): string {
  const right = 'correct' in item ? [item.correct].flat() : [];
  const detail =
    item.type === 'number'
      ? ` ±${item.tolerance}`
      : item.type === 'typed' && item.exact
        ? ' exact'
        : '';
  const kind = item.type === 'choice' ? '' : `[${item.type}${detail}] `;
  return `${item.question} ${kind}${item.answers.map((text, index) => (right.includes(index) ? `*${text}` : text)).join('|')}`;
}

/** A line for each item, with a star on each right answer, then one for each skipped row. */
export async function outline(file: File, choices?: PackChoices): Promise<string[]> {
  const pack = await packIn(file, choices);
  const items = pack.kind === 'words' ? pack.items.map(wordLine) : pack.items.map(questionLine);
  return [...items, ...pack.skipped.map(({ row, code }) => `${row}: ${code}`)];
}
