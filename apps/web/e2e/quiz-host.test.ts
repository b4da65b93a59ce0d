import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { PackQuestion } from '@worldcraft/core';
import { readPicture } from '@worldcraft/core/questions';
import { io, type Socket } from 'socket.io-client';
import { audit } from './support/auditing.ts';
import { expect, test } from './support/online.ts';
import { keep, PLAIN, settle } from './support/own-packs.ts';
import { waitOutGuard } from './support/press-guard.ts';
import {
  accept,
  confirm,
  expectAnswered,
  expectLink,
  expectStage,
  expectToFit,
  goOn,
  lobbyCode,
  lobbyNames,
  managePupil,
  podium,
  stage,
  team,
  toggle,
} from './support/projector.ts';
import { type QuizChoices, startQuiz } from './support/quiz-set-up.ts';
import { BUILD, test as testOffline } from './support/site.ts';
import { button, heading, link } from './support/visitor.ts';
import { installVoices, saidIn } from './support/voices.ts';

testOffline.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

const ICON = `data:image/png;base64,${readFileSync(join(BUILD, 'icon-192.png'), 'base64')}`;
const icon = readPicture(ICON);
if (!icon.ok) throw new Error('The icon is not a picture');
const picture = { id: icon.value.id, description: 'A letter W' };

const PLANETS = ['Mercury', 'Venus', 'Earth'];
const LARGEST: PackQuestion = {
  ...PLAIN,
  question: 'The largest planet?',
  answers: ['Mars', 'Jupiter'],
  correct: 1,
  explanation: 'It outweighs the rest.',
};
const CAPITAL: PackQuestion = {
  ...PLAIN,
  type: 'typed',
  question: 'The capital of Peru?',
  answers: ['Lima'],
  exact: false,
};
const EVERY_KIND: PackQuestion[] = [
  { ...LARGEST, picture },
  {
    ...PLAIN,
    type: 'several',
    question: 'Mammals?',
    answers: ['Whale', 'Shark', 'Bat'],
    correct: [0, 2],
  },
  { ...PLAIN, type: 'order', question: 'From the Sun?', answers: PLANETS },
  CAPITAL,
  { ...PLAIN, type: 'number', question: 'Half of 9?', answers: ['4.5'], tolerance: 0 },
  { ...PLAIN, type: 'poll', question: 'Did you like it?', answers: ['Yes', 'No'] },
];

const NO_LIMIT = { 'Time to answer': 'No time limit', 'Time to read first': 'None' };

async function host(page: Page, items: PackQuestion[], choices: QuizChoices): Promise<void> {
  await keep(page, { name: 'Friday', kind: 'questions', items, pictures: { [picture.id]: ICON } });
  await page.goto('quiz/?pack=Friday');
  await startQuiz(page, choices);
}

/** Pupils with no browser, for as long as `use` takes. */
async function withPupils(
  { url, code }: { url: string; code: string },
  names: readonly string[],
  use: (sockets: Socket[]) => Promise<void>,
): Promise<void> {
  const sockets = names.map(() => io(url, { transports: ['websocket'], forceNew: true }));
  try {
    for (const [index, name] of names.entries()) {
      const request = { protocol: 1, id: `pupil-${index}-`.padEnd(32, 'x'), code, name };
      expect(await sockets[index]?.emitWithAck('join', request)).toMatchObject({ ok: true });
    }
    await use(sockets);
  } finally {
    for (const socket of sockets) socket.close();
  }
}

testOffline('teams play every kind of question with no server', async ({ page, context }) => {
  const [foxes, owls] = [team(page, 'Foxes'), team(page, 'Owls')];
  const next = async (): Promise<void> => {
    await goOn(page, 'standings');
    await goOn(page, 'question');
  };
  await host(page, EVERY_KIND, { way: 'teams', fields: NO_LIMIT });
  await expect(lobbyNames(page)).toHaveText(['Foxes', 'Owls']);

  // A double press on the clicker does not also close the question.
  await waitOutGuard(page);
  await page.evaluate(() => {
    const press = (): boolean =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', bubbles: true }));
    const shown = new MutationObserver(() => (shown.disconnect(), press()));
    shown.observe(document.body, { subtree: true, attributeFilter: ['data-phase'] });
    press();
  });
  await expectStage(page, 'question', 1);
  await expect(page.getByRole('img', { name: 'A letter W' })).toBeVisible();
  await page.keyboard.type('aa');
  await button(foxes, 'B').click();
  await expect(button(foxes, 'A')).toHaveAttribute('aria-pressed', 'false');
  await expectAnswered(page, 2);
  expect(await page.content()).not.toContain('outweighs');
  await audit(page, 'a choice for teams');
  await settle(page);
  await page.reload();
  await expect(button(foxes, 'B')).toHaveAttribute('aria-pressed', 'true');
  const second = await context.newPage();
  await second.goto(page.url());
  await expectStage(second, 'question', 1);
  await goOn(page, 'reveal');
  await expectStage(second, 'reveal', 1);
  await second.close();
  await expect(foxes).toContainText('+1,000');
  await expect(owls).toContainText('Wrong');
  await expect(page.getByText('It outweighs the rest.')).toBeVisible();
  await audit(page, 'a reveal for teams');

  await next();
  await page.keyboard.type('abcb2c');
  await goOn(page, 'reveal');
  await expect(foxes).toContainText('A C');

  await next();
  const shown = await stage(page).locator('ol .text').allInnerTexts();
  const letters = PLANETS.map((planet) => 'ABC'.charAt(shown.indexOf(planet)));
  for (const letter of letters.slice(0, 2)) await button(owls, letter).click();
  await page.keyboard.press('PageDown');
  await expect(owls.getByRole('alert')).toContainText('Give every letter');
  await page.keyboard.type(letters.slice(2).join(''));
  await goOn(page, 'reveal');
  await expect(stage(page).locator('ol .text')).toHaveText(PLANETS);
  await expect(foxes).toContainText('No answer');

  await next();
  await page.keyboard.type('lima\n');
  await expect(owls.getByRole('textbox')).toBeFocused();
  // What is typed and not yet entered counts too.
  await page.keyboard.type('<b>Lyma');
  await goOn(page, 'reveal');
  await accept(page, '<b>Lyma');
  await expect(owls).toContainText('+1,000');
  await audit(page, 'typed answers');
  await button(page, 'Take back: <b>Lyma').click();
  await expect(owls).toContainText('Wrong');

  // The button that was clicked does not keep the clicker's Space.
  await page.keyboard.press('Space');
  await expectStage(page, 'standings');
  await audit(page, 'the standings');
  await goOn(page, 'question');
  await page.keyboard.type('four\n');
  await expect(foxes.getByRole('alert')).toContainText('Type just a number');
  await foxes.getByRole('textbox').fill('4');
  await owls.getByRole('textbox').fill('4,5');
  await goOn(page, 'reveal');

  await next();
  await page.keyboard.type('ab');
  await goOn(page, 'reveal');
  await expect(page.getByText('2 votes')).toBeVisible();
  await goOn(page, 'over');
  await expect(podium(page, 1)).toHaveText(['Foxes']);
  await expect(podium(page, 2)).toHaveText(['Owls']);
  await expect(stage(page)).toContainText(/3,000\s+points.*2,000\s+points/s);
  await audit(page, 'the podium');
  await link(page, 'See the report').click();
  await expect(page).toHaveURL(/quiz\/report\/\?id=/);
});

testOffline('a dictated word is said, and shown only at the reveal', async ({ page }) => {
  await page.addInitScript(installVoices, [{ name: 'own', lang: 'en-GB', localService: true }]);
  await host(page, [{ ...CAPITAL, spoken: 'en' }, LARGEST], {
    way: 'teams',
    fields: { ...NO_LIMIT, Scoring: 'No points' },
  });
  await goOn(page, 'question');
  await page.keyboard.type('lyma\nquito\nr');
  await expect.poll(() => saidIn(page)).toEqual(['own: Lima', 'own: Lima']);
  expect(await page.content()).not.toContain('Lima');
  await goOn(page, 'reveal');
  await expect(page.getByText('Lima')).toBeVisible();
  await goOn(page, 'question', 2);
  await page.keyboard.type('bb');
  await confirm(page, 'skip');
  await expect(page.getByRole('heading', { name: 'That’s all!' })).toBeVisible();
});

test('the longest questions and 40 names fit a projector', async ({ ana, server, isMobile }) => {
  test.skip(isMobile, 'It sets its own sizes.');
  const prose = (length: number, start = ''): string =>
    `${start}${'Light becomes food in a leaf. '.repeat(40)}`.slice(0, length - 1) + '?';
  const options = (count: number, length: number): string[] =>
    Array.from({ length: count }, (_, index) => prose(length, `${index}: `));
  const long = { ...PLAIN, question: prose(1000, '$\\frac{1}{2}$ '), picture };
  const items: PackQuestion[] = [
    { ...long, answers: options(6, 1000), correct: 0, explanation: prose(1000) },
    { ...long, type: 'order', answers: options(10, 120) },
    { ...CAPITAL, question: `What is x?${'\nif x:\n  x = x + 1'.repeat(55)}` },
  ];
  const fitBoth = async (screen: string): Promise<void> => {
    for (const [width, height] of [[1920, 1080] as const, [1024, 768] as const]) {
      await ana.setViewportSize({ width, height });
      await expectToFit(ana, `${screen} at ${width}`);
    }
  };
  await host(ana, items, { fields: NO_LIMIT });
  await expect(ana.getByText('This link works only on this computer')).toBeVisible();
  await ana.keyboard.press('Space');
  await expect(ana.getByRole('alert')).toHaveText('Nobody has joined yet.');

  const names = Array.from({ length: 40 }, (_, index) => `Guadalupe Maximiliana ${index + 10}`);
  await withPupils({ url: server.url, code: await lobbyCode(ana) }, names, async () => {
    await expect(lobbyNames(ana)).toHaveText(names);
    await fitBoth('the lobby');
    await audit(ana, 'the lobby');
    for (const index of items.keys()) {
      await goOn(ana, 'question', index + 1);
      await fitBoth(`question ${index + 1}`);
      if (index === 2) break;
      await goOn(ana, 'reveal');
      await fitBoth(`reveal ${index + 1}`);
      await goOn(ana, 'standings');
    }

    await toggle(ana, 'pause');
    // The clicker ends a pause, and does not close the question.
    await goOn(ana, 'question', 3);
    await expect(button(ana, 'Pause')).toHaveAttribute('aria-pressed', 'false');
    await server.stop();
    await expectLink(ana, 'lost');
    await server.start();
    await expectLink(ana, 'connected');
    await ana.keyboard.press('x');
    await expect(ana.getByRole('dialog')).toContainText('The question that is open will not count');
    await button(ana.getByRole('dialog'), 'End now').click();
    await expect(ana.getByRole('heading', { name: 'That’s all!' })).toBeVisible();
  });
});

test('a host plays with friends, with the controls at hand', async ({ ana, server }) => {
  await ana.setViewportSize({ width: 320, height: 568 });
  await host(ana, [LARGEST, CAPITAL, LARGEST], {
    way: 'friends',
    fields: { 'Your name': 'Ana', ...NO_LIMIT, 'Advance by itself': false },
  });
  const code = (await ana.getByLabel('Link to join').inputValue()).slice(-6);
  await withPupils({ url: server.url, code }, ['Ben'], async () => {
    await expect(ana.getByRole('heading', { name: '2 players' })).toBeVisible();
    await audit(ana, 'the lobby of friends');
    await button(ana, 'Start').click();
    await ana.getByRole('button', { name: 'Jupiter' }).click();
    await button(ana, 'Close now').click();
    await expect(ana.getByText('It outweighs the rest.')).toBeVisible();
    await audit(ana, 'a reveal among friends');
    await button(ana, 'Standings').click();
    await button(ana, 'Next question').click();
    await ana.getByRole('textbox').fill('Lyma');
    await ana.keyboard.press('Enter');
    await managePupil(ana, 'Ben', 'remove');
    await ana.getByText('Accept another answer').click();
    await accept(ana, 'Lyma');
    await confirm(ana, 'end');
    await expect(ana.getByText('2,000').first()).toBeVisible();
    await expect(link(ana, 'See the report')).toBeVisible();
  });
});

test('homework is handed out, followed and ended early', async ({ ana, server }) => {
  await host(ana, [LARGEST, CAPITAL], { way: 'homework' });
  await expect(ana.getByText('the server must stay on')).toBeVisible();
  const code = (await ana.getByLabel('Link to join').inputValue()).slice(-6);
  await withPupils({ url: server.url, code }, ['Ben', 'Cai'], async ([ben]) => {
    const action = { kind: 'move', move: 'B' };
    await ben?.emitWithAck('act', { id: 'answer'.padEnd(32, 'x'), decision: 1, action });
    await expect(ana.getByRole('button', { name: /of 2/ })).toHaveText([
      'Ben 1 of 2',
      'Cai 0 of 2',
    ]);
    await ana.getByText('Cai').click();
    await ana.getByLabel('Name', { exact: true }).fill('BEN');
    await button(ana, 'Rename').click();
    await expect(ana.getByText('Someone here has that name already')).toBeVisible();
    await audit(ana, 'homework');
    await confirm(ana, 'end');
    await expect(ana.getByText('This homework is closed.')).toBeVisible();
  });
  await ana.goto('/quiz/host/?id=none');
  await expect(heading(ana)).toHaveText('This device has no such quiz');
});
