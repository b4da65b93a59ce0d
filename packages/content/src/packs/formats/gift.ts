import type { Language, PackQuestion } from '@worldcraft/core';
import { type Draft, notice, questionOf, withNotice } from '../drafts.ts';
import { gatherQuestions } from '../gathering.ts';
import { languageOf } from '../text.ts';
import { MAX_ITEMS, type Reading, refused } from '../types.ts';
import { hasTooMany, MOST_LINES_EACH } from './bulk.ts';
import { readAnswers } from './gift-answers.ts';
import { type Block, blocksIn } from './gift-blocks.ts';
import { cutAt, formatOf, hideEscapes, hidePlainBraces, shown } from './gift-text.ts';
import { hasMedia } from './html.ts';
import { weightedDraft } from './moodle-answers.ts';

const TITLE = /^::(.*?)::/s;
const CLOSING_COMMENT = /\}[ \t]*\/\/.*/;

/** A lone answer may lack its sign, as in `{Lima}`, so braces are text only beside others. */
function sourceOf({ lines }: Block): string {
  const source = hideEscapes(lines.join('\n')).trim();
  const withoutPlain = hidePlainBraces(source);
  return withoutPlain.includes('{') ? withoutPlain : source;
}

function readQuestion(block: Block, usersLanguage: Language): Draft<PackQuestion> {
  const { row, category } = block;
  const source = sourceOf(block);
  const title = TITLE.exec(source)?.[1] ?? '';
  const text = source.replace(TITLE, '').replace(CLOSING_COMMENT, '}');
  const format = formatOf(text);
  const [before = '', inside = '', after, ...more] = text.split(/[{}]/, 4);
  // Text after the answers makes it a sentence with a missing word.
  const tail = shown(after ?? '', format);
  const hasGap = tail !== '' && !(tail === '.' && before.trimEnd().endsWith('?'));
  const question = shown(hasGap ? `${before}_____${after ?? ''}` : before) || shown(title);
  const [body, general] = cutAt(inside.trim(), '####');
  const language = languageOf(question) ?? usersLanguage;
  const { key, answers, ...verdict } = readAnswers(body, format, language);
  const item = questionOf(question, key, { category, explanation: shown(general, format) || null });
  if (after === undefined || more.length > 0) return { row, item, fault: 'unsupported-type' };
  const draft = weightedDraft(row, item, answers, verdict);
  const losesPicture = hasMedia(text) && (format === 'html' || text.includes(';base64,'));
  return losesPicture ? withNotice(draft, 'picture-left-out') : draft;
}

function isTitle({ lines }: Block): boolean {
  return !lines.some((line) => /[?¿{}]|::/.test(line));
}

/** Moodle's GIFT. */
export function readGift(text: string, language: Language): Reading {
  if (hasTooMany(text, /(?<!\\)\}$/m)) return refused({ code: 'pack-too-many', params: {} });
  const blocks = blocksIn(text);
  if (blocks.length > MAX_ITEMS + 1) return refused({ code: 'pack-too-many', params: {} });
  const last = blocks.at(-1);
  if (last && last.lines.length > MOST_LINES_EACH)
    return refused({ code: 'pack-text-too-long', params: { row: last.row } });
  return gatherQuestions(
    blocks.filter((block) => !isTitle(block)).map((block) => readQuestion(block, language)),
    blocks.filter(isTitle).map(({ row, lines }) => notice(row, 'text-left-out', lines.join(' '))),
  );
}
