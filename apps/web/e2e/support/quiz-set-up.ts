import { expect, type Page } from '@playwright/test';
import type { QuizWay, StoredQuiz } from '@worldcraft/core/quiz';
import { listMessages } from '../../src/lib/quiz/report/list-messages.ts';
import { setUpMessages } from '../../src/lib/quiz/set-up/messages.ts';
import { button, link, storedDocuments } from './visitor.ts';

const text = setUpMessages.en;

export const HOST_ADDRESS = /\/quiz\/host\/\?id=/;

export interface QuizChoices {
  readonly way?: QuizWay;
  /** The pack's name, and so the quiz's title. */
  readonly name?: string;
  /** By label: a menu's entry, what to type, or whether to tick. Shuffling is off unless it is here. */
  readonly fields?: Readonly<Record<string, string | boolean>>;
}

/** Pastes a pack's text into the set-up, which comes back with that pack chosen. */
export async function bringPack(page: Page, csv: string, name = 'Friday'): Promise<void> {
  await link(page, text.bring).click();
  await page.getByLabel('Or paste its contents').fill(csv);
  await button(page, 'Preview').click();
  await page.locator('.keep-form').getByRole('textbox').fill(name);
  await page.locator('.keep-form').getByRole('button').first().click();
  await expect(page.getByRole('combobox', { name: text.source, exact: true })).toHaveValue(name);
}

/** Unfolds the options, and fills in fields by their labels. */
export async function fillIn(page: Page, fields: QuizChoices['fields'] = {}): Promise<void> {
  if ((await page.locator('details[open]').count()) === 0) await page.locator('summary').click();
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByLabel(label, { exact: true });
    if (typeof value === 'boolean') await field.setChecked(value);
    else if (await field.evaluate((each) => each.matches('select')))
      await field.selectOption({ label: value });
    else await field.fill(value);
  }
}

/** Opens a quiz of the chosen pack, in English. It ends at the projector, and gives the quiz's id. */
export async function startQuiz(
  page: Page,
  { way = 'live', fields }: QuizChoices = {},
): Promise<string> {
  await page.getByRole('radio', { name: listMessages.en.ways[way] }).check();
  await fillIn(page, { [text.shuffle]: false, ...fields });
  await button(page, text.start[way]).click();
  await expect(page).toHaveURL(HOST_ADDRESS);
  return new URL(page.url()).searchParams.get('id') ?? '';
}

/** The same from a CSV's text, as a teacher who has just opened the site would. */
export async function setUpQuiz(
  page: Page,
  csv: string,
  choices: QuizChoices = {},
): Promise<string> {
  await page.goto('quiz/');
  await bringPack(page, csv, choices.name);
  return startQuiz(page, choices);
}

/** The quizzes in the site's database, the earliest first. */
export async function storedQuizzes(page: Page): Promise<StoredQuiz[]> {
  const quizzes = (await storedDocuments(page)).filter(({ key }) => key[0] === 'quizzes');
  return quizzes.map((stored) => JSON.parse(stored.text) as StoredQuiz);
}
