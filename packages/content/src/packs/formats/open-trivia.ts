import type { PackQuestion } from '@worldcraft/core';
import { decodeHTMLStrict } from 'entities';
import { type Draft, optionsKey, questionOf } from '../drafts.ts';
import { gatherQuestions } from '../gathering.ts';
import { readDifficulty } from '../text.ts';
import type { Reading } from '../types.ts';
import { type Fields, listOf, textOf, unescapeUrl } from './fields.ts';

declare const atob: (base64: string) => string;

const BASE64 = /^(?:[\w+/]{4})*(?:[\w+/]{2}==|[\w+/]{3}=)?$/;

function fromBase64(text: string): string {
  if (text.length > 10_000 || text.includes('_') || !BASE64.test(text)) return text;
  return unescapeUrl(
    atob(text).replace(/./gs, (byte) => `%${byte.charCodeAt(0).toString(16).padStart(2, '0')}`),
  );
}

/** A reply does not name its encoding: HTML entities, base64, or one of two kinds of URL escape. */
function decoderFor(results: readonly Fields[]): (text: string) => string {
  const questions = results.map(({ question }) => textOf(question));
  if (results.some(({ type }) => type === 'bXVsdGlwbGU=' || type === 'Ym9vbGVhbg=='))
    return fromBase64;
  const isEscaped =
    !questions.some((question) => /[ ?]/.test(question)) &&
    questions.some((question) => /%[\dA-F]{2}|\w\+\w+\+\w/.test(question));
  return isEscaped ? (text) => unescapeUrl(text.replaceAll('+', ' ')) : decodeHTMLStrict;
}

/** The results of a reply of Open Trivia DB. */
export function readOpenTrivia(results: readonly Fields[]): Reading {
  const decode = decoderFor(results);
  const text = (value: unknown): string => decode(textOf(value)).trim();
  return gatherQuestions(
    results.map((fields, index): Draft<PackQuestion> => {
      const options = [fields.correct_answer, ...listOf(fields.incorrect_answers)].map(text);
      return {
        row: index + 1,
        item: questionOf(text(fields.question), optionsKey(options, [0]), {
          category: text(fields.category),
          difficulty: readDifficulty(text(fields.difficulty)),
        }),
        fault: options[0] === '' ? 'no-right-answer' : undefined,
      };
    }),
  );
}
