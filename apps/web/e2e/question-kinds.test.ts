import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Pack, PackQuestion } from '@worldcraft/core';
import { readPicture } from '@worldcraft/core/questions';
import { audit } from './support/auditing.ts';
import { keep, linkTo, PLAIN, settle } from './support/own-packs.ts';
import { BUILD, expect, test } from './support/site.ts';
import { button, expectPhase, link } from './support/visitor.ts';
import { installVoices, saidIn } from './support/voices.ts';

test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

const icon = readPicture(
  `data:image/png;base64,${readFileSync(join(BUILD, 'icon-192.png'), 'base64')}`,
);
if (!icon.ok) throw new Error('The icon is not a picture');

const CODE = 'What is x?\nif True:\n    x = -4.5';

const ITEMS: PackQuestion[] = [
  {
    ...PLAIN,
    question: 'Half of $\\frac{1}{2}$, for $5 or $10?',
    answers: ['$\\frac{1}{4}$', '$x^2$', '$1$'],
    correct: 0,
    explanation: 'Halve it:\n$\\frac{1}{2}\\div 2$',
  },
  {
    ...PLAIN,
    type: 'several',
    question: 'Mammals?',
    seconds: 600,
    answers: ['Whale', 'Shark', 'Bat'],
    correct: [0, 2],
    picture: { id: 'f'.repeat(32), description: 'Three animals' },
  },
  { ...PLAIN, type: 'order', question: 'From the Sun?', answers: ['Mercury', 'Venus', 'Earth'] },
  {
    ...PLAIN,
    type: 'typed',
    question: 'Whose sign?',
    answers: ['Arcade'],
    exact: false,
    picture: { id: icon.value.id, description: 'A letter W' },
  },
  { ...PLAIN, type: 'number', question: CODE, answers: ['-4.5'], tolerance: 0 },
  { ...PLAIN, type: 'poll', question: 'Did you like it?', answers: ['Yes', 'No'] },
];

const option = (page: Page, text: string) => page.getByRole('button', { name: text });
const field = (page: Page) => page.getByRole('textbox', { name: /Your answer|Tu respuesta/ });

async function reload(page: Page): Promise<void> {
  await settle(page);
  await page.reload();
}

/** By how each question begins. Only the mammals are answered wrongly. */
const ANSWERING: Record<string, (page: Page) => Promise<void>> = {
  async Half(page) {
    await expect(page.locator('.card h2 mfrac')).toBeVisible();
    await expect(page.locator('.card h2')).toContainText('for $5 or $10?');
    await button(page, 'Hint').click();
    await expect(option(page, 'struck out')).toHaveCount(1);
    await audit(page, 'a choice with maths');
    await option(page, '1/4').click();
    await expect(page.locator('.explanation mfrac')).toBeVisible();
  },

  async Mammals(page) {
    await expect(page.getByText('Picture: Three animals')).toBeVisible();
    await button(page, 'Answer').click({ force: true });
    await expect(page.getByText('Tick at least one option first.')).toBeVisible();
    for (const name of ['Bat', 'Whale', 'Shark', 'Bat'])
      await page.getByRole('checkbox', { name }).click();
    await reload(page);
    await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
    await audit(page, 'several');
    await button(page, 'Answer').click();
    const row = (hasText: string) => page.locator('.answers li').filter({ hasText });
    await expect(row('Shark')).toContainText('You ticked it, but it is wrong');
    await expect(row('Bat')).toContainText('Right, but you did not tick it');
  },

  async From(page) {
    const letterOf = async (text: string) =>
      (await option(page, text).locator('.letter').innerText()).toLowerCase();
    await option(page, 'Earth').click();
    await button(page, 'Take back').click();
    await option(page, 'Mercury').click();
    await page.keyboard.press(await letterOf('Earth'));
    await expect(option(page, 'Earth, place 2 of 3')).toBeVisible();
    await audit(page, 'an order');
    await page.keyboard.press('Backspace');
    await page.keyboard.type(`${await letterOf('Venus')}${await letterOf('Earth')}\n`);
  },

  async Whose(page) {
    await expect(page.getByRole('img', { name: 'A letter W' })).toHaveJSProperty(
      'naturalWidth',
      192,
    );
    await expect(field(page)).toBeFocused();
    await expect(field(page)).toHaveAttribute('spellcheck', 'false');
    await page.keyboard.type('arc');
    await button(page, 'Español').click();
    await expect(field(page)).toHaveValue('arc');
    await button(page, 'English').click();
    await button(page, 'ASCII').click();
    await expect(page.getByLabel('Type a move')).toHaveValue('arc');
    await page.getByLabel('Type a move').fill('arca');
    await button(page, 'ASCII').click();
    await reload(page);
    await expect(field(page)).toHaveValue('arca');
    await audit(page, 'a typed answer');
    await page.keyboard.type('de\n');
  },

  async What(page) {
    expect(await page.locator('.card h2').innerText()).toBe(CODE);
    await expect(field(page)).toHaveAttribute('inputmode', 'decimal');
    await field(page).fill('four');
    await button(page, 'Answer').click();
    await expect(page.getByText('Type just a number')).toBeVisible();
    await audit(page, 'a number');
    await button(page, 'ASCII').click();
    await page.getByLabel('Type a move').press('Enter');
    await expect(page.getByRole('alert').getByText('Type just a number')).toBeVisible();
    await expect(page.getByLabel('Type a move')).toHaveValue('four');
    await button(page, 'ASCII').click();
    await field(page).fill('4');
    await button(page, 'Decimal point').click();
    await page.keyboard.type('5');
    await button(page, 'Change the sign').click();
    await expect(field(page)).toHaveValue('-4.5');
    await button(page, 'Answer').click();
  },
};

test('every kind of question is played to the end, through interruptions', async ({ page }) => {
  const pictures = { [icon.value.id]: icon.value.data };
  await keep(page, { name: 'Kinds', kind: 'questions', items: ITEMS, pictures });
  await page.goto('play/trivia/?pack=Kinds&lives=0&seed=kinds');
  for (const number of [1, 2, 3, 4, 5]) {
    await expect(page.getByText(`Question ${number} of 5`)).toBeAttached();
    const [start = ''] = (await page.locator('.card h2').innerText()).split(/\W/);
    await expect(page.getByRole('timer')).toHaveCount(start === 'Mammals' ? 1 : 0);
    await ANSWERING[start]?.(page);
    await expect(page.locator('.explanation')).toContainText(
      start === 'Mammals' ? 'Wrong.' : 'Right!',
    );
    await expect(page.getByRole('timer')).toHaveCount(0);
    if (start === 'Mammals' || start === 'Whose') await audit(page, `the verdict on ${start}`);
    if (number < 5) await button(page, 'Continue').click();
  }
  await expect(page.getByRole('heading', { name: 'You got 4 of 5 right.' })).toBeVisible();
  await expect(page.locator('.misses li')).toHaveText([/^Mammals\? (Whale, Bat|Bat, Whale)$/]);

  await link(page, 'Review').click();
  await expect(page.locator('.trivia')).toBeVisible();
  await audit(page, 'the review');
});

const HOSTILE = [
  '<img id=planted src=x><a href=//example.com>a</a>',
  '$\\href{//example.com}{a}$ $\\url{//example.com}$ $\\includegraphics{x.png}$ $\\ref{content}$',
  '$\\id{planted}{a}$ $\\class{planted}{a}$ $\\style{position:fixed}{a}$ $\\label{planted}$',
  '$\\text{<img id=planted src=x>}$ $\\color{red}\\Huge a$ $\\colorbox{red}{a}$',
  '$\\def\\a#1{\\a{#1#1}}\\a{x}$ $\\begin{alignedat}{99999999}a\\end{alignedat}$ $\\newcommand{\\b}{\\b\\b}\\b$',
  '$\\rule{9999em}{9999em}$ $\\kern-9999em a$ $\\raisebox{-9999em}{a}$',
  `$${'\\left('.repeat(60)}a${'\\right)'.repeat(60)}$`,
  `$${'{'.repeat(990)}$`,
  `$${'\\cancelto{a}{'.repeat(60)}a${'}'.repeat(60)}$`,
];

test('hostile text and maths stay in their boxes, and do nothing', async ({ page }) => {
  const item: PackQuestion = { ...PLAIN, type: 'order', question: '$x^2$', answers: HOSTILE };
  await page.goto(linkTo({ name: '<b id=planted>', kind: 'questions', items: [item] }));
  await expect(page.locator('.card h2 msup')).toBeVisible();
  await expect(page.locator('.answer')).toHaveCount(HOSTILE.length);
  await expect(page.getByText(HOSTILE[0] ?? '')).toBeVisible();
  await expect(page.locator('#planted, .planted')).toHaveCount(0);
  await expect(
    page.locator(
      '.rich :is(a, img, [id], [href], [style*=red], [style*=fixed], [mathcolor], [mathsize])',
    ),
  ).toHaveCount(0);
  const { overflow, tallest } = await page.evaluate(() => ({
    overflow: document.documentElement.scrollWidth - innerWidth,
    tallest: Math.max(...[...document.querySelectorAll('.maths')].map((box) => box.clientHeight)),
  }));
  expect(overflow).toBe(0);
  expect(tallest).toBeLessThan(250);
});

const SPELLING: Pack = {
  name: 'Spelling',
  kind: 'words',
  items: [
    { word: 'rhythm', category: null },
    { word: 'necessary', category: null, clue: 'Needed' },
  ],
};

const REMOTE = { name: 'remote', lang: 'en-GB', localService: false };

test("a dictation is read by the device's own voice, and is not in the page", async ({ page }) => {
  await page.addInitScript(installVoices, [
    REMOTE,
    { name: 'own', lang: 'en-US', localService: true },
  ]);
  await page.goto(linkTo(SPELLING, { dictation: 'aloud', options: { lives: 2 } }));
  await button(page, 'Listen').click();
  await expect(field(page)).toBeFocused();
  await audit(page, 'a dictation');
  const word = (await page.getByText('Needed').isVisible()) ? 'necessary' : 'rhythm';
  await button(page, 'ASCII').click();
  await expect(page.getByRole('application')).toBeVisible();
  await expect(button(page, 'Listen')).toBeVisible();
  expect(await page.content()).not.toMatch(/rhythm|necessary/);
  expect(new Set(await saidIn(page))).toEqual(new Set([`own: ${word}`]));
  await button(page, 'ASCII').click();
  await field(page).fill(word.toUpperCase());
  expect(await page.content()).not.toMatch(/rhythm|necessary/);
  await button(page, 'Answer').click();
  await expect(page.getByRole('definition')).toHaveText([word.toUpperCase(), word]);
  await expect(page.getByRole('img', { name: 'Lives: 1 of 2' })).toBeVisible();
});

test('with no voice of its own, a device offers the clues instead', async ({ page }) => {
  await page.addInitScript(installVoices, [REMOTE]);
  await page.goto(linkTo(SPELLING, { dictation: 'aloud', options: { lives: 0 } }));
  await expect(page.getByText('This device has no English voice of its own.')).toBeVisible();
  if (await page.getByText('Needed').isVisible()) {
    await field(page).fill('necessary');
    await page.keyboard.press('Enter');
    await button(page, 'Continue').click();
  }
  await expect(link(page, 'Play them in hangman')).toBeVisible();
  await link(page, 'Only the words with a clue').click();
  await expect(page.getByText('Question 1 of 1')).toBeAttached();
  await field(page).fill('necessary');
  await page.keyboard.press('Enter');
  await expectPhase(page, 'over');
  expect(await saidIn(page)).toEqual([]);
});

test('a review does not put the focus in a field that takes no answer', async ({ page }) => {
  const items: PackQuestion[] = [
    { ...PLAIN, type: 'typed', question: 'Peru?', answers: ['Lima'], exact: false },
  ];
  await page.goto(linkTo({ name: 'Capitals', kind: 'questions', items }));
  await field(page).fill('Quito');
  await field(page).press('Enter');
  await link(page, 'Review').click();
  await expect(page).toHaveURL(/review/);
  await expect(field(page)).toBeVisible();
  await page.reload();
  await expect(field(page)).toBeVisible();
  await expect(field(page)).not.toBeFocused();
});
