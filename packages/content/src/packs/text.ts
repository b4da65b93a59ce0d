import { fold, type Language } from '@worldcraft/core';

/** A terminal's colour codes and other commands, whole. */
const ESCAPES =
  // eslint-disable-next-line no-control-regex
  /(?:\u001b\[|\u009b)[0-?]*[ -/]*[@-~]|\u001b[\]P^_][^\u0007\u001b\n]*(?:\u0007|\u001b\\)|\u001b[ -/]*[0-~]/g;

const CONTROLS = /(?!\n)[\p{Cc}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;

/** No script stacks so many accents on a letter, and sorting a huge stack would take minutes. */
const PILED_MARKS = /(\p{M}{30})\p{M}+/gu;

/** A longer text is far past the limit, and is cut short. */
const LONGEST_CLEANED = 100_000;

/** Most cells have none of this, and need no more than trimming. */
const NEEDS_CLEANING = /[^ -~\u00a1-\u00ac\u00ae-\u00ff]| {2}/;

/** Text with its accents joined to their letters and no controls. Its lines keep their indents. */
export function printable(text: string): string {
  return text
    .replace(ESCAPES, '')
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\t', '    ')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(CONTROLS, '')
    .replace(PILED_MARKS, '$1')
    .normalize();
}

/** Trimmed and printable. Only a text of several lines, such as code, keeps its runs of spaces. */
export function cleanLines(text: string): string {
  if (!NEEDS_CLEANING.test(text)) return text.trim();
  const lines = printable(text.trim().slice(0, LONGEST_CLEANED)).trim().split('\n');
  return lines.length > 1
    ? lines.map((line) => line.trimEnd()).join('\n')
    : lines.join('').replace(/ {2,}/g, ' ');
}

/** The same on one line. */
export function clean(text: string): string {
  const lines = cleanLines(text);
  return lines.includes('\n') ? lines.replace(/[\n ]+/g, ' ') : lines;
}

const EXCERPT = 60;

/** The start of a text, short enough to quote in a message. */
export function excerpt(text: string): string {
  const signs = Array.from(clean(text.slice(0, EXCERPT * 4)));
  return signs.length > EXCERPT ? `${signs.slice(0, EXCERPT).join('')}…` : signs.join('');
}

const LONGEST_TERM = 20;

/** A word or two without case or accents, to compare with known ones. Anything longer is none of them. */
export function foldShort(text: string): string {
  if (text.length > LONGEST_TERM) return '';
  return text.length < 2 && text < '~' ? text.toLowerCase() : fold(text);
}

const DIFFICULTIES = [
  /^(1([.,]0+)?|easy|(?:muy )?facil|baj[ao]|low|basic[ao]?|beginner)$/,
  /^(2([.,]0+)?|medium|medi[ao]|normal|intermedi[ao]|intermediate|moderate)$/,
  /^(3([.,]0+)?|hard|difficult|(?:muy )?dificil|alt[ao]|high|advanced|avanzad[ao])$/,
];

export function readDifficulty(text: string): number | undefined {
  const folded = foldShort(text);
  return DIFFICULTIES.findIndex((pattern) => pattern.test(folded)) + 1 || undefined;
}

export function readYesOrNo(text: string): boolean | undefined {
  const folded = foldShort(text);
  if (/^(?:yes|y|si|s|true|verdadero|1|x|\*|✓|✔|correct[ao]?)$/.test(folded)) return true;
  return /^(?:no|n|false|falso|0|incorrect[ao]?)$/.test(folded) ? false : undefined;
}

/** The language that a text seems to be in, if it has words that tell. */
export function languageOf(text: string): Language | undefined {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const spanish = count(
    /[¿¡ñáíóú]|\b(?:el|la|los|las|es|del|de|que|una?|en|por|son|tiene|preguntas?|respuestas?|correcta)\b/gi,
  );
  const english = count(
    /\b(?:the|is|are|of|in|was|has|and|what|which|how|questions?|answers?|correct)\b/gi,
  );
  return spanish === english ? undefined : spanish > english ? 'es' : 'en';
}

/** Whether a text is worded as a question, or has a gap to fill. */
export function asks(text: string): boolean {
  return /\?["»”)]?$|¿|___/.test(text);
}
