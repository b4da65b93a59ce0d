// The ways in which one cell can name a row's right options.
import { fold } from '@worldcraft/core';
import { readTruth } from '../drafts.ts';
import { placeOf, readOptionLabel } from '../labels.ts';
import { listItems } from './option-lists.ts';

const POSITION =
  /^(?:(?:la|answer|option|choice|respuesta|opcion|alternativa|opt|op|ans|r)[ _]?)*\(?([a-j0-9])(?:[.,]0+)?[.),]?$/;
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
  const label = key.length > 30 ? undefined : POSITION.exec(fold(key))?.[1];
  return label === undefined ? undefined : { place: placeNamed(label), isLetter: label >= 'a' };
}

/** The places in a list such as `1,2`, `A y C` or `AC`, in its order. */
export function placesListed(key: string): number[] | undefined {
  const text = /^[A-F]{2,6}$/.test(key) ? Array.from(key).join() : (listItems(key)?.join() ?? key);
  const list = text.length > 60 ? '' : text.toLowerCase();
  if (!LIST.test(list) || readPosition(key)) return undefined;
  const places = (list.replace(/and|y/g, ' ').match(/[a-j0-9]/g) ?? []).map(placeNamed);
  return new Set(places).size === places.length ? places : undefined;
}

function onlyPlace(
  options: readonly string[],
  matches: (option: string) => boolean,
): number | undefined {
  const places = options.flatMap((option, place) =>
    option !== '' && matches(option) ? place : [],
  );
  return places.length === 1 ? places[0] : undefined;
}

/** The option that has a key's text. */
export function placeOfText(options: readonly string[], key: string): number | undefined {
  if (key === '') return undefined;
  const exact = options.indexOf(key);
  if (exact >= 0) return exact;
  const plain = (text: string): string => fold(text).replace(/(?<=\p{L}{2})\.$/u, '');
  // "B) Paris" counts only if the two halves agree.
  const label = readOptionLabel(key);
  if (label && plain(options[label.place] ?? '') === plain(label.text)) return label.place;
  const wanted = plain(key);
  const truth = options.filter(Boolean).length === 2 ? readTruth(key) : undefined;
  return (
    onlyPlace(
      options,
      (option) => Math.abs(option.length - key.length) < 4 && plain(option) === wanted,
    ) ??
    (truth === undefined
      ? undefined
      : onlyPlace(options, (option) => option.length > 1 && readTruth(option) === truth))
  );
}

/** The options whose texts a key lists, if each of its parts is one. */
export function placesOfTexts(options: readonly string[], key: string): number[] | undefined {
  const lists = [listItems(key) ?? [], ...['\n', '|', ';', ','].map((sign) => key.split(sign, 20))];
  return lists
    .map((parts) => parts.map((part) => placeOfText(options, part.trim()) ?? -1))
    .find(
      (places) =>
        places.length > 0 && !places.includes(-1) && new Set(places).size === places.length,
    );
}
