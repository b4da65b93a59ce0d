// The ways in which one cell can name a row's right options.
import { fold } from '@worldcraft/core';
import { placesWhere } from '../counting.ts';
import { readTruth } from '../drafts.ts';
import { placeOf, readOptionLabel } from '../labels.ts';
import { filled } from './cells.ts';
import { listItems } from './option-lists.ts';
import type { Cells } from './types.ts';

/** No position or list of them is longer. */
const LONGEST_KEY = 60;

/** By how much an option's length may differ from that of the key that repeats it. */
const LENGTH_SLACK = 3;

const MOST_PARTS = 20;

/** `B`, `2`, `b)`, `2.0` or `Opción B`. */
const POSITION =
  /^(?:(?:la|answer|option|choice|respuesta|opci[oó]n|alternativa|opt|op|ans|r):?[ _]?){0,3}\(?([a-j0-9])(?:[.,]0+)?[.),]?$/;
const LIST = /^[a-j0-9][.)]?(?:(?: ?(?:[,;./&|+>-]|y|and) ?| )[a-j0-9][.)]?){1,9}[.,]?$/;

/** A position as a key gives it. A number counts from 1, so that 0 is at -1. */
export interface Position {
  readonly place: number;
  readonly isLetter: boolean;
}

function placeNamed(label: string): number {
  return label >= 'a' ? placeOf(label) : Number(label) - 1;
}

export function readPosition(key: string): Position | undefined {
  const label = key.length > LONGEST_KEY ? undefined : POSITION.exec(key.toLowerCase())?.[1];
  return label === undefined ? undefined : { place: placeNamed(label), isLetter: label >= 'a' };
}

/** The places in a list such as `1,2`, `A y C` or `AC`, in its order. */
export function placesListed(key: string): number[] | undefined {
  if (key.length > LONGEST_KEY) return undefined;
  const parts = /^[A-F]{2,6}$/.test(key) ? Array.from(key) : listItems(key);
  const list = (parts?.join() ?? key).toLowerCase();
  if (!LIST.test(list) || readPosition(key)) return undefined;
  const labels = list.replace(/and|[^a-j0-9]/g, '');
  if (/\d/.test(labels) && /\D/.test(labels)) return undefined;
  const places = Array.from(labels, placeNamed);
  return new Set(places).size === places.length ? places : undefined;
}

function onlyPlace(options: Cells, matches: (option: string) => boolean): number | undefined {
  const places = placesWhere(options, (option) => option !== '' && matches(option));
  return places.length === 1 ? places[0] : undefined;
}

/** Without case, accents or a word's closing full stop. */
function plain(text: string): string {
  return fold(text).replace(/(?<=\p{L}{2})\.$/u, '');
}

/** The option that has a key's text. */
export function placeOfText(options: Cells, key: string): number | undefined {
  if (key === '') return undefined;
  const exact = options.indexOf(key);
  if (exact >= 0) return exact;
  // "B) Paris" counts only if the two halves agree.
  const label = readOptionLabel(key);
  if (label && plain(options[label.place] ?? '') === plain(label.text)) return label.place;
  const slack = key.length === 1 ? 0 : LENGTH_SLACK;
  const alike = onlyPlace(
    options,
    (option) => Math.abs(option.length - key.length) <= slack && plain(option) === plain(key),
  );
  const truth = alike === undefined && filled(options).length === 2 ? readTruth(key) : undefined;
  return truth === undefined
    ? alike
    : onlyPlace(options, (option) => option.length > 1 && readTruth(option) === truth);
}

/** The options whose texts a key lists, if each of its parts is one. */
export function placesOfTexts(options: Cells, key: string): number[] | undefined {
  if (key === '') return undefined;
  const split = ['\n', '|', ';', ','].map((sign) => key.split(sign, MOST_PARTS));
  const isWhole = (places: number[]): boolean =>
    places.length > 0 && !places.includes(-1) && new Set(places).size === places.length;
  return [listItems(key) ?? [], ...split]
    .map((parts) => parts.map((part) => placeOfText(options, part.trim()) ?? -1))
    .find(isWhole);
}
