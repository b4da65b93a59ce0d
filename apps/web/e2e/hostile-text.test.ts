// Any stored text may have come from someone else's backup, and any link from their message.
import type { Page } from '@playwright/test';
import { LONGEST_DEAL_CODE } from '@worldcraft/core/challenges';
import { expect, test } from './support/site.ts';
import {
  button,
  cell,
  expectPhase,
  heading,
  storedDocuments,
  storeDocument,
} from './support/visitor.ts';

const MARKUP = '"><img id=planted src=x>{0}';
const marked = (label: string) => label + MARKUP;
/** With an escape, and an override that would turn round the words after it. */
const hostile = (label: string) => `${label}\u001b\u202e${MARKUP}`;

const QUESTION = {
  question: hostile('Question'),
  answers: [hostile('Right'), hostile('Wrong')],
  correct: 0,
  category: 'constructor',
  difficulty: 1,
  explanation: hostile('Because'),
};

const RECORD = {
  game: 'trivia',
  rulesVersion: 1,
  startedAt: '2026-03-30T10:00:00.000Z',
  date: '2026-03-30',
  endedAt: null,
  language: 'en',
  origin: 'pack',
  pack: { name: hostile('Pack'), categories: ['__proto__'] },
  seed: hostile('Seed'),
  options: {},
  deal: { questions: [{ ...QUESTION, id: '__proto__' }] },
  players: [{ kind: 'person', id: 'guest', name: hostile('Name') }],
  entries: [],
  outcome: null,
};

async function store(
  page: Page,
  collection: string,
  document: { id: string; [key: string]: unknown },
) {
  await page.goto('./');
  await expect(page.getByRole('list', { name: 'Games' })).toBeVisible();
  await storeDocument(page, [collection, document.id], JSON.stringify({ format: 1, ...document }));
}

async function expectText(page: Page, ...labels: string[]) {
  for (const label of labels) await expect(page.locator('main')).toContainText(marked(label));
  await expect(page.locator('#planted')).toHaveCount(0);
  expect(await page.content()).not.toContain('\u202e');
}

test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

test("a stored game's texts stay text, in play and in review", async ({ page }) => {
  await store(page, 'unfinished', { ...RECORD, id: 'open' });
  await page.goto('play/trivia/?game=open');
  await expectText(page, 'Question', 'Right', 'Wrong');
  await cell(page, 'B').click();
  await expectPhase(page, 'over');
  await expectText(page, 'Because');
  await button(page, 'ASCII').click();
  await expectText(page, 'Right');
  await page.goto('review/?game=open');
  await expectText(page, 'Question', 'Because');
});

test("the seats' names stay text", async ({ page }) => {
  const players = [...RECORD.players, { kind: 'person', id: null, name: hostile('Rival') }];
  await store(page, 'unfinished', {
    ...RECORD,
    id: 'two',
    game: 'tic-tac-toe',
    deal: { first: 0 },
    players,
  });
  await page.goto('play/tic-tac-toe/?game=two');
  await expectText(page, 'Name', 'Rival');
});

test("a player's alias stays text", async ({ page }) => {
  await store(page, 'players', { kind: 'guest', id: '__proto__', alias: marked('Alias') });
  await page.goto('profile/');
  await expectText(page, 'Alias');
});

test("a pack's name stays text, in its row, its links and its download", async ({ page, site }) => {
  const name = `../${marked('Pack')}&daily#`;
  const items = [{ word: 'otter', category: marked('Clue') }];
  await store(page, 'packs', { id: 'a', name, kind: 'words', items });
  // Half a character, which `encodeURIComponent` throws on.
  await store(page, 'packs', { id: 'b', name: 'Half\ud800', kind: 'words', items });
  await page.goto('packs/');
  await expectText(page, 'Pack');
  const download = page.waitForEvent('download');
  await button(page, `More: ${name}`).click();
  await button(page, `Export: ${name}`).click();
  await button(page, 'Download').click();
  expect((await download).suggestedFilename()).toMatch(/^[^./\\][^/\\]+\.xlsx$/);
  await button(page, 'Close').click();
  await page.getByRole('link', { name: `Play: ${name}` }).click();
  await expectText(page, 'Clue');
  expect(page.url()).toContain(`${site.url}play/hangman/?game=`);
});

test("a link's values stay text", async ({ page }) => {
  const value = encodeURIComponent(marked('Link'));
  await page.goto(`solve/mastermind/?row=${value}&pegs=${value}`);
  await expect(page.getByRole('status').filter({ hasText: /\b1\b/ })).toBeVisible();
  await expectText(page, 'Link');
  for (const query of [`pack=${value}`, 'practice=constructor', 'category=__proto__']) {
    await page.goto(`play/trivia/?${query}`);
    await expect(page.getByText('an option or a pack that cannot be used here')).toBeVisible();
  }
});

test('a link past the limit is refused unread, in both languages', async ({ page }) => {
  const query = (name: string, length: number) => `?${name}=`.padEnd(length + 1, 'm');
  for (const [path, name] of [
    ['./', 'deal'],
    ['solve/hangman/', 'row'],
    ['review/', 'game'],
    ['play/rps/', 'seed'],
  ] as const) {
    await page.goto(path + query(name, 4001));
    await expect(heading(page)).toHaveText('This link is too long');
    await expect(page.getByText('The most is 4000 characters')).toBeVisible();
  }
  expect(await storedDocuments(page)).toEqual([]);
  await button(page, 'Español').click();
  await expect(heading(page)).toHaveText('Este enlace es demasiado largo');

  await page.goto(`play/rps/${query('seed', 4000)}`);
  await expectPhase(page, 'turn');
  await page.goto(`play/mastermind/?deal=${'m'.repeat(601)}`);
  await expect(page.getByText(`pasa del máximo de ${LONGEST_DEAL_CODE} caracteres`)).toBeVisible();
});
