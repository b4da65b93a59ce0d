import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../kit/random.ts';
import { inert, inertLines } from '../kit/stored-text.ts';
import type { Pack } from '../packs/pack.ts';
import { findQuestionFault } from '../questions/check.ts';
import { isPackLink, packLink, readPackLink } from './index.ts';

const SITE = 'https://example.org/arcade';
const notes = { category: null, difficulty: null, explanation: null };
const capital = { question: '¿Capital de Perú?', answers: ['Lima', 'Quito'], correct: 0, ...notes };
const quiz: Pack = { name: 'Tema 3', kind: 'questions', items: [capital] };
const words: Pack = {
  name: 'Dictado',
  kind: 'words',
  items: [{ word: 'pingüino', category: null, clue: 'Un ave que nada' }],
};

function linkTo(...given: [Pack, Parameters<typeof packLink>[2]?]): string {
  const link = packLink(SITE, ...given);
  if (!link.ok) throw new Error(link.problem.code);
  return link.value;
}

function codeOf(result: { ok: boolean; problem?: { code: string } }) {
  return result.problem?.code;
}

/** A well-formed link round any content. */
function forged(content: unknown, level: 0 | 9 = 9): string {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const packed = Buffer.from(deflateSync(strToU8(text), { level })).toString('base64url');
  return `#pack=1${packed}${seededRandom(`link/${packed}`).token(5)}`;
}

const anyText = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 30 });
const line = anyText.map(inert);
const options = fc.uniqueArray(line, { minLength: 2, maxLength: 6 });
const key = fc.oneof(
  fc.record({ answers: options, correct: fc.constantFrom(0, 1) }),
  fc.record({ type: fc.constant('several'), answers: options, correct: fc.constant([0, 1]) }),
  fc.record({ type: fc.constant('typed'), answers: options, exact: fc.boolean() }),
  fc.record({
    type: fc.constant('number'),
    answers: fc.integer().map((value) => [`${value},5`]),
    tolerance: fc.double({ min: 0, max: 100, noNaN: true }),
  }),
  fc.record({ type: fc.constantFrom('order', 'poll'), answers: options }),
);
const prompt = fc.record(
  {
    question: fc
      .array(anyText, { minLength: 1, maxLength: 3 })
      .map((l) => inertLines(l.join('\n'))),
    category: fc.option(line),
    difficulty: fc.constantFrom(null, 1, 2, 3),
    explanation: fc.option(line),
    seconds: fc.integer({ min: 1, max: 3600 }),
    points: fc.constantFrom(0, 1, 2),
    keepOrder: fc.boolean(),
  },
  { requiredKeys: ['question', 'category', 'difficulty', 'explanation'] },
);
const question = fc
  .tuple(prompt, key)
  .map(([asked, answered]) => ({ ...asked, ...answered }))
  .filter((item) => !findQuestionFault(item as never));
const word = fc.record(
  { word: fc.stringMatching(/^[a-zñáü]{2,12}$/), category: fc.option(line), clue: line },
  { requiredKeys: ['word', 'category'] },
);

test('any small pack comes out of its link as it went in', () => {
  const packs = fc.oneof(
    fc.array(question, { maxLength: 6 }).map((items) => ({ ...quiz, items: [capital, ...items] })),
    fc.array(word, { minLength: 1 }).map((items) => ({ ...words, items })),
  );
  fc.assert(
    fc.property(packs, (pack) => {
      const link = linkTo(pack as Pack);
      expect(new URL(link).href).toBe(link);
      expect(readPackLink(link)).toEqual({ ok: true, value: pack });
    }),
    { seed: 13, numRuns: 200 },
  );
});

test('a link that has been sent keeps opening', () => {
  const sent =
    'https://example.org/arcade/play/hangman/#pack=1q1bKS8xNVbJScslMLklMyVfSUcrOzEsBCpTnF6UUA7mZJam5xUpW0dVgEaBEQWZe-uE9mXkgtcmJJanp-UWVSlZ5pTk5QH5OKciw0DyFxLJUhcLSVIW8xJREpdrYWgAqwgcj';
  expect(readPackLink(sent)).toEqual({ ok: true, value: words });
});

describe('making a link', () => {
  test('it names the game and the options that were changed, and nothing of the pack, before the #', () => {
    const before = (link: string) => link.split('#')[0];
    expect(before(linkTo(quiz, { options: { lives: 0, length: 10, practice: false } }))).toBe(
      `${SITE}/play/trivia/?lives=0`,
    );
    expect(before(linkTo(words))).toBe(`${SITE}/play/hangman/`);
    expect(before(linkTo(words, { dictation: 'aloud', options: { practice: true } }))).toBe(
      `${SITE}/play/trivia/?dictation=aloud&practice=yes`,
    );
  });

  test('drafts stay behind, with their pictures', () => {
    const item = { ...capital, picture: { id: 'a', description: '' } };
    const link = linkTo({ ...quiz, drafts: [{ place: 0, item }] });
    expect(readPackLink(link)).toEqual({ ok: true, value: quiz });
  });

  test('a pack with pictures, a large one and one with nothing to ask are refused', () => {
    const random = seededRandom('large');
    const many = (count: number, text: () => string): Pack => ({
      ...quiz,
      items: Array.from({ length: count }, () => ({ ...capital, question: text() })),
    });
    const packs: Pack[] = [
      { ...quiz, items: [{ ...capital, picture: { id: 'a', description: '' } }] },
      many(300, () => random.token(100)),
      many(3000, () => 'The same?'),
      { ...quiz, items: [{ type: 'poll', question: '?', answers: ['a', 'b'], ...notes }] },
    ];
    expect(packs.map((pack) => codeOf(packLink(SITE, pack)))).toEqual([
      'link-has-pictures',
      'link-pack-too-big',
      'link-pack-too-big',
      'link-nothing-to-play',
    ]);
  });
});

describe('reading a link', () => {
  const link = linkTo(quiz);
  const start = link.indexOf('#pack=') + '#pack=1'.length;

  test.each([`${link}.`, `<${link}>`, ` ${link}\n`, `${link.slice(0, -20)}\r\n${link.slice(-20)}`])(
    'as mail and chats leave it (%#)',
    (text) => {
      expect(isPackLink(text)).toBe(true);
      expect(readPackLink(text)).toEqual({ ok: true, value: quiz });
    },
  );

  test('one that is cut anywhere, or has any character changed, is damaged', () => {
    for (let place = start; place < link.length; place++) {
      const other = link[place] === 'x' ? 'y' : 'x';
      expect(codeOf(readPackLink(link.slice(0, place)))).toBe('link-damaged');
      expect(codeOf(readPackLink(link.slice(0, place) + other + link.slice(place + 1)))).toBe(
        'link-damaged',
      );
    }
  });

  test.each([
    ['link-too-big', forged(' '.repeat(10_000_000))],
    ['link-too-big', forged(' '.repeat(20_000), 0)],
    ['link-too-big', `#pack=1${'a'.repeat(5_000_000)}`],
    ['link-newer', link.replace('#pack=1', '#pack=2')],
    ['link-damaged', forged('{')],
    ['link-damaged', forged({ ...quiz, items: [] })],
    ['link-damaged', forged({ ...quiz, name: '\u001b[2J' })],
    ['link-damaged', forged({ ...quiz, items: [{ ...capital, correct: 2 }] })],
    ['link-damaged', forged({ ...words, items: [{ word: '42', category: null }] })],
    ['link-damaged', forged({ ...words, items: [{ word: 'sol', category: 'x'.repeat(5000) }] })],
  ])('%s (%#)', (code, text) => {
    expect(codeOf(readPackLink(text))).toBe(code);
  });

  test('what a terminal would obey is taken out', () => {
    const read = readPackLink(forged({ ...quiz, items: [{ ...capital, question: 'a\u001bb' }] }));
    expect(read).toMatchObject({ value: { items: [{ question: 'ab' }] } });
  });
});
