import { TextDecoder } from 'node:util';
import hunspell from 'dictionary-es';

const WORD = /^[a-záéíóúüñ]{2,}$/;

/** Hunspell's flags for the feminine and the plural, and for participles and tenses. */
const NOUN_FLAGS = 'GS';
const VERB_FLAGS = 'DREIX';

/** Every tense of every verb is half a million words. Short verbs give the forms hard to guess. */
const LONGEST_CONJUGATED = 6;

/** @typedef {{ drop: number, add: string, applies: RegExp }} Suffix */

/** @param {string} affixes */
function suffixesByFlag(affixes) {
  /** @type {Map<string, Suffix[]>} */
  const suffixes = new Map();
  for (const [, flag, drop, add, ending] of affixes.matchAll(
    /^SFX (.) (\S+) ([^\s/]+)\S* (\S+)/gm,
  )) {
    if (!suffixes.has(flag)) suffixes.set(flag, []);
    suffixes.get(flag).push({
      drop: drop === '0' ? 0 : drop.length,
      add: add === '0' ? '' : add,
      applies: new RegExp(`${ending}$`),
    });
  }
  return suffixes;
}

/** Each stem, with its feminine, plural and conjugated forms. */
export function spanishFamilies() {
  const decoder = new TextDecoder();
  const suffixes = suffixesByFlag(decoder.decode(hunspell.aff));
  const entries = decoder
    .decode(hunspell.dic)
    .split('\n')
    .map((line) => line.split('/'))
    .filter(([stem]) => WORD.test(stem));
  /** @type {Map<string, string[]>} */
  const families = new Map(entries.map(([stem]) => [stem, []]));
  const taken = new Set(families.keys());
  for (const [stem, flags = ''] of entries) {
    const wanted = stem.length <= LONGEST_CONJUGATED ? NOUN_FLAGS + VERB_FLAGS : NOUN_FLAGS;
    const forms = [...wanted]
      .filter((flag) => flags.includes(flag))
      .flatMap((flag) => suffixes.get(flag).filter(({ applies }) => applies.test(stem)))
      .map(({ drop, add }) => stem.slice(0, stem.length - drop) + add);
    for (const form of forms.sort()) {
      if (WORD.test(form) && !taken.has(form)) families.get(stem).push(form);
      taken.add(form);
    }
  }
  return families;
}
