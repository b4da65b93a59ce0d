// A pupil's side of a quiz, on the smallest phone, with a bare socket as the host.
import { mock } from 'node:test';
import type { Page } from '@playwright/test';
import { audit } from './support/auditing.ts';
import { expect, test as base } from './support/online.ts';
import {
  answer,
  EVERY_KIND,
  expectQuestion,
  expectScreen,
  giveName,
  hostQuiz,
  joinQuiz,
  option,
  type SocketHost,
} from './support/quiz.ts';
import { meter, reported } from './support/sizes.ts';
import { button, goHome, heading, storedDocuments } from './support/visitor.ts';

type Host = (
  ...plan: Parameters<typeof hostQuiz> extends [string, ...infer Rest] ? Rest : never
) => Promise<SocketHost>;

const test = base.extend<{ host: Host }>({
  host: async ({ server }, use) => {
    const hosts: SocketHost[] = [];
    await use(async (...plan) => {
      const host = await hostQuiz(server.url, ...plan);
      hosts.push(host);
      return host;
    });
    for (const host of hosts) host.close();
  },
});

test.use({ viewport: { width: 320, height: 568 } });
test.afterEach(() => mock.restoreAll());

/** As long as a built-in question and its options can be, with the most options of a pack's. */
const LONGEST = {
  type: 'several',
  question:
    'Which of the following were among the most important consequences of the Industrial Revolution for working families?',
  answers: ['Many', 'More', 'Most', 'Some', 'Poor', 'Rich'].map(
    (word) => `${word} households moved somewhere new`,
  ),
  correct: [0, 1],
};

async function expectToFit(page: Page): Promise<void> {
  const spare = await page.evaluate(() => innerHeight - document.documentElement.scrollHeight);
  expect(spare).toBe(0);
}

async function expectStored(page: Page, text: string): Promise<void> {
  await expect.poll(async () => JSON.stringify(await storedDocuments(page))).toContain(text);
}

test.describe('where a service worker could be installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a pupil plays every kind to the podium, by keys too, within the budget', async ({
    ana,
    ben,
    host,
  }) => {
    const quiz = await host(
      [...EVERY_KIND, LONGEST],
      { seconds: 600, readingSeconds: 120 },
      'Friday',
    );
    const fetched = meter(ana);
    await ana.goto(quiz.link);
    await expect(ana.getByLabel('Your name')).toBeFocused();
    await giveName(ana, ' ');
    await expect(ana.getByRole('alert')).toContainText('Type a name');
    await audit(ana, 'the form');
    await giveName(ana, 'Ana');
    await expect(heading(ana)).toHaveText("You're in!");
    await audit(ana, 'the lobby');
    await joinQuiz(ben, quiz.link, '<b>Ben</b>');

    await quiz.reach('reading');
    await expect(heading(ana)).toHaveText(/Question 1 of 7.*capital of Peru/s);
    await expect(heading(ana)).toBeFocused();
    await expect(option(ana, 'Lima')).toBeHidden();
    await quiz.reach('question');
    await expect(ana.getByRole('group')).toBeFocused();
    await audit(ana, 'a choice');
    await ana.keyboard.press('b');
    await expect(ana.getByRole('status').filter({ hasText: 'Answer sent' })).toBeVisible();
    await answer(ben, 'Quito');
    await expect(heading(ana)).toHaveText(/Right!\s+\+1,000/);
    await expect(heading(ana)).toBeFocused();
    await expect(heading(ben)).toHaveText('Not this time');
    await expect(ben.getByRole('listitem')).toHaveText([/Quito\s*Your answer/, /Lima\s*the right/]);
    await expect(ben.getByText('since 1535')).toBeVisible();
    await audit(ben, 'a wrong answer');
    await quiz.reach('standings');
    await expect(heading(ana)).toHaveText('1st place');
    await expect(heading(ben)).toHaveText('Standings');
    await audit(ana, 'the standings');

    await quiz.reach('question', 2);
    await expectQuestion(ana, 2);
    await button(ana, 'Answer').click();
    await expect(ana.getByRole('alert')).toHaveText('Tick at least one option first.');
    for (const key of ['a', 'b', 'Backspace', 'c', 'Enter']) await ana.keyboard.press(key);
    await answer(ben, ['Whale', 'Bat']);
    await expect(heading(ana)).toContainText('2 in a row');

    await quiz.reach('question', 3);
    await expect(ana.getByLabel('Your answer', { exact: true })).toBeFocused();
    await audit(ana, 'a typed answer');
    const rest = ['mars', '3,5', ['Ant', 'Cat', 'Horse'], 'Fish'];
    for (const [index, given] of rest.entries()) {
      await quiz.reach('question', index + 3);
      await expectQuestion(ana, index + 3);
      await answer(ana, given);
      await quiz.reach('reveal');
      await expect(heading(ana)).toContainText(given === 'Fish' ? 'your vote' : 'Right!');
    }

    await quiz.reach('question', 7);
    await expectQuestion(ana, 7);
    await expectToFit(ana);
    await audit(ana, 'the longest question');
    await quiz.reach('over');
    await expect(ana.getByText('5 of 6 right')).toBeVisible();
    await expect(heading(ben)).toBeFocused();
    await expect(ben.getByRole('listitem')).toHaveText([/1\s*Ana/, /2\s*<b>Ben<\/b> \(you\)/]);
    await audit(ana, 'the podium');
    expect(fetched()).toBe(reported('quiz by link'));
    expect(fetched()).toBeLessThanOrEqual(100_000);
    expect(await ana.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

    await quiz.act({ kind: 'delete' });
    await expect(ana.getByText('5 of 6 right')).toBeVisible();
    await ana.reload();
    await expect(ana.getByText('No quiz has that code')).toBeVisible();
  });
});

test.describe('on plain HTTP', () => {
  test.use({ hostName: 'arcade.test' });

  test('a seat outlasts a reload, an outage, a removal and a change of device', async ({
    ana,
    ben,
    host,
    server,
  }) => {
    const quiz = await host(EVERY_KIND.slice(1));
    const fetched = meter(ana);
    await ana.goto('/j');
    await ana.getByLabel('Code or link').fill(quiz.code.toLowerCase());
    await ana.keyboard.press('Enter');
    await giveName(ana, 'Ana');
    await expectScreen(ana, 'lobby');
    expect(fetched()).toBe(reported('quiz by code'));

    // Someone else at the same tablet, in another tab.
    const leo = await ana.context().newPage();
    await leo.goto(quiz.link);
    await button(leo, 'Not Ana?').click();
    await expect(leo.getByLabel('Your name')).toHaveValue('');
    await giveName(leo, 'Leo');
    await expect(button(leo, 'Not Leo?')).toBeVisible();
    await ana.reload();
    await expect(button(ana, 'Not Ana?')).toBeVisible();
    await leo.close();

    await quiz.reach('question');
    await option(ana, 'Bat').click();
    await expectStored(ana, String.raw`\"text\":\"C\"`);
    await quiz.act({ kind: 'pause' });
    await ana.reload();
    await expect(ana.getByText('Paused')).toBeVisible();
    await quiz.act({ kind: 'resume' });
    await expect(option(ana, 'Bat')).toHaveAttribute('aria-pressed', 'true');
    await option(ana, 'Whale').click();
    await server.stop();
    await expect(ana.getByText('Connection lost')).toBeVisible();
    await button(ana, 'Answer').click();
    await expect(ana.getByText('Sending your answer')).toBeVisible();
    await server.start();
    await expect(ana.getByText('Answer sent')).toBeVisible();

    await quiz.reach('question', 2);
    await ana.getByRole('textbox').fill('Ma');
    await button(ana, 'Español').click();
    await expect(ana.getByLabel('Tu respuesta', { exact: true })).toHaveValue('Ma');
    await button(ana, 'English').click();
    await ana.getByRole('textbox').fill('Mar');
    await expectStored(ana, String.raw`\"text\":\"Mar\"`);
    await ana.reload();
    await expect(ana.getByRole('textbox')).toHaveValue('Mar');

    await quiz.act({ kind: 'remove', seat: 1 });
    await expect(heading(ana)).toHaveText('You have been taken out of this quiz.');
    await quiz.act({ kind: 'readmit', seat: 1 });
    await expectQuestion(ana, 2);

    await quiz.act({ kind: 'lock' });
    await ben.goto(quiz.link);
    await expect(ben.getByText('This quiz is locked')).toBeVisible();
    await button(ben, 'I was already playing').click();
    await giveName(ben, 'ána');
    await expect(ben.getByRole('alert')).toContainText('Ask your teacher to let you back in');
    await expect(ben.getByLabel('Your name')).toHaveValue('ána');
    await quiz.act({ kind: 'release', seat: 1 });
    await giveName(ben);
    await expect(ben.getByText('1,000 points')).toBeVisible();
    await expect(ana.getByText('You are now playing on another device.')).toBeVisible();
    await answer(ben, 'Mars');
    await quiz.reach('reveal');
    const { players } = await quiz.report();
    expect(players.find(({ name }) => name === 'Ana')).toMatchObject({ right: 2, score: 2000 });
  });
});

test('a nickname is one press away, and a tab keeps it with no database', async ({ ana, host }) => {
  await ana.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  const quiz = await host(EVERY_KIND, { nicknames: true, player: 'Zoe' });
  await joinQuiz(ana, quiz.link);
  const nickname = await ana.locator('.play .name').innerText();
  await ana.reload();
  await expect(button(ana, `Not ${nickname}?`)).toBeVisible();
  await quiz.reach('question');
  await answer(ana, 'Lima');
  await quiz.act({ kind: 'next' });
  // Friends have no projector to show the spread.
  await expect(ana.getByRole('listitem')).toHaveText([/by\s0/, /Lima.*by\s1/s, /by\s0/, /by\s0/]);
});

test('homework is found again, handed in, and closed at its due date', async ({
  ana,
  ben,
  host,
  server,
  newVisitor,
}) => {
  const HOUR_MS = 3_600_000;
  const due = new Date(Date.now() + HOUR_MS).toISOString();
  const questions = EVERY_KIND.slice(0, 2);
  const atOnce = await host(questions, { due, answers: 'at-once' }, 'Practice');
  const hidden = await host(questions, { due }, 'Test');

  await joinQuiz(ana, atOnce.link, 'Ana');
  await expect(ana.getByText(/^Due /)).toBeVisible();
  await answer(ana, 'Quito');
  await expect(heading(ana)).toHaveText('Not this time');
  await ana.reload();
  await expectScreen(ana, 'feedback');
  await audit(ana, 'feedback');
  await button(ana, 'Next').click();
  await expectQuestion(ana, 2);
  await expectStored(ana, 'draft');
  await ana.goto('/');
  await ana.getByRole('link', { name: /Practice · Ana/ }).click();
  await expectQuestion(ana, 2);
  await answer(ana, ['Whale', 'Bat']);
  await button(ana, 'Next').click();
  await expect(heading(ana)).toHaveText('Handed in!');
  await expect(ana.getByText('1 of 2 right')).toBeVisible();

  await joinQuiz(ana, hidden.link, 'Ana');
  await answer(ana, 'Lima');
  await answer(ana, ['Bat']);
  await expect(ana.getByText('Come back after the due date')).toBeVisible();
  await expect(ana.getByText('Lima')).toBeHidden();
  await joinQuiz(ben, hidden.link, 'Ben');
  await answer(ben, 'Lima');

  await server.stop();
  // The server runs in this process, and wakes after the due date.
  const now = Date.now.bind(Date);
  mock.method(Date, 'now', () => now() + 2 * HOUR_MS);
  await server.start();
  await expect(heading(ben)).toHaveText('This homework has closed');
  await expect(ben.getByRole('heading', { level: 3 })).toHaveText([/Right!/, /No answer/]);
  await audit(ben, 'the review');
  await goHome(ana);
  await ana.getByRole('link', { name: /Play a friend/ }).click();
  await ana.getByRole('link', { name: /Test · Ana/ }).click();
  await expect(ana.getByText('Right, but you did not tick it')).toBeVisible();
  const late = await newVisitor();
  await late.goto(hidden.link);
  await expect(late.getByText('This homework has closed.')).toBeVisible();
  await expect(button(late, 'Join')).toBeHidden();
});
