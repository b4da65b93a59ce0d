// The checks and limits that are the same for every format.
import type { PackItems, PackQuestion, PackWord } from '@worldcraft/core';
import { readWord } from '@worldcraft/core/games/hangman';
import { findQuestionFault, MAX_TEXT } from '@worldcraft/core/questions';
import { isMangled, showsOldEncoding } from './damage.ts';
import { type Draft, withNotice } from './drafts.ts';
import { clean, cleanLines } from './text.ts';
import {
  MAX_ITEMS,
  type PackNotice,
  type Reading,
  refused,
  type SkipCode,
  type Skipped,
} from './types.ts';

interface Rules<Item> {
  texts(item: Item): readonly string[];
  mapTexts(item: Item, change: (text: string) => string): Item;
  fault(item: Item): SkipCode | undefined;
  pack(items: Item[]): PackItems;
}

function commonest(skipped: readonly Skipped[]): Pick<Skipped, 'row' | 'code'> | null {
  const counts = new Map<SkipCode, number>();
  for (const { code } of skipped) counts.set(code, (counts.get(code) ?? 0) + 1);
  const most = Math.max(...counts.values());
  const first = skipped.find(({ code }) => counts.get(code) === most);
  return first ? { row: first.row, code: first.code } : null;
}

/** Counts characters, of which an emoji is one, without taking a huge text apart. */
function isTooLong(text: string): boolean {
  if (text.length <= MAX_TEXT) return false;
  return text.length > 2 * MAX_TEXT || Array.from(text).length > MAX_TEXT;
}

function asItIs(text: string): string {
  return text;
}

function gather<Item extends PackQuestion | PackWord>(
  drafts: readonly Draft<Item>[],
  general: readonly PackNotice[],
  rules: Rules<Item>,
): Reading {
  if (drafts.length > MAX_ITEMS) return refused({ code: 'pack-too-many', params: {} });
  const inOldEncoding = drafts.some(({ item }) => rules.texts(item).some(showsOldEncoding));
  const items: Item[] = [];
  const skipped: Skipped[] = [];
  const notices = [...general];
  for (const { row, item: written, fault, notices: own = [] } of drafts) {
    const item = rules.mapTexts(written, asItIs);
    const texts = rules.texts(item);
    if (!fault && texts.some(isTooLong))
      return refused({ code: 'pack-text-too-long', params: { row } });
    const code = texts.some((text) => isMangled(text, inOldEncoding))
      ? 'damaged-text'
      : (fault ?? rules.fault(item));
    if (code) {
      skipped.push({
        row,
        code,
        place: items.length,
        draft: rules.mapTexts(item, (text) => text.slice(0, MAX_TEXT)),
      });
    } else {
      items.push(item);
      notices.push(...own);
    }
  }
  if (items.length === 0)
    return refused({ code: 'pack-nothing-usable', params: { cause: commonest(skipped) }, skipped });
  return {
    ok: true,
    value: { ...rules.pack(items), skipped, notices: notices.sort((a, b) => a.row - b.row) },
  };
}

/** Changes each text of a question, and cleans it. Only the question and its explanation keep their lines. */
export function mapQuestionTexts(
  item: PackQuestion,
  change: (text: string) => string,
): PackQuestion {
  return {
    ...item,
    question: cleanLines(change(item.question)),
    answers: item.answers.map((answer) => clean(change(answer))),
    category: clean(change(item.category ?? '')) || null,
    explanation: cleanLines(change(item.explanation ?? '')) || null,
  };
}

export function mapWordTexts(item: PackWord, change: (text: string) => string): PackWord {
  const clue = clean(change(item.clue ?? ''));
  return {
    word: clean(change(item.word)),
    category: clean(change(item.category ?? '')) || null,
    ...(clue && { clue }),
  };
}

const PICTURE_LINK = /(?:https?:\/\/|\]\()[^\s()]{0,300}\.(?:png|jpe?g|gif|webp|svg)\b/i;

/** A link stays in the text, but its picture is never fetched. */
function withLinksNoticed(draft: Draft<PackQuestion>): Draft<PackQuestion> {
  const isNoticed = draft.notices?.some(({ code }) => code === 'picture-left-out');
  const hasLink = PICTURE_LINK.test(draft.item.question.slice(0, MAX_TEXT));
  return hasLink && !isNoticed ? withNotice(draft, 'picture-left-out') : draft;
}

export function gatherQuestions(
  drafts: readonly Draft<PackQuestion>[],
  notices: readonly PackNotice[] = [],
): Reading {
  return gather(drafts.map(withLinksNoticed), notices, {
    texts: ({ question, answers, category, explanation, picture }) => [
      question,
      ...answers,
      category ?? '',
      explanation ?? '',
      picture?.description ?? '',
    ],
    mapTexts: mapQuestionTexts,
    fault: findQuestionFault,
    pack: (items) => ({ kind: 'questions', items }),
  });
}

export function gatherWords(
  drafts: readonly Draft<PackWord>[],
  notices: readonly PackNotice[] = [],
): Reading {
  const met = new Set<string>();
  return gather(drafts, notices, {
    texts: ({ word, category, clue }) => [word, category ?? '', clue ?? ''],
    mapTexts: mapWordTexts,
    fault({ word, category }) {
      const secret = readWord(word);
      if (secret === undefined) return 'not-a-word';
      const key = `${secret}\n${category ?? ''}`;
      if (met.has(key)) return 'repeated-word';
      met.add(key);
      return undefined;
    },
    pack: (items) => ({ kind: 'words', items }),
  });
}
