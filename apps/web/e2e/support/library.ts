import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { BUILD, expect } from './site.ts';
import { button, storedDocuments } from './visitor.ts';

/** A pack file with a question of each kind, and maths. */
export const EVERY_KIND = {
  kind: 'questions',
  items: [
    { question: 'What is $\\frac{1}{2}$ of 8?', answers: ['4', '2', '6', '16'], correct: 0 },
    { type: 'several', question: 'Which fly?', answers: ['Bat', 'Owl', 'Cat'], correct: [0, 1] },
    { type: 'typed', question: 'Name the capital of Peru.', answers: ['Lima'] },
    { type: 'number', question: 'What is pi?', answers: ['3.14'], tolerance: 0.01 },
    { type: 'order', question: 'Smallest first', answers: ['Ant', 'Hen', 'Cow', 'Whale'] },
    { type: 'poll', question: 'Was it hard?', answers: ['Very', 'Hardly'] },
  ],
};

/** The same, with a picture in its first question. */
export function withPicture(pack: typeof EVERY_KIND): object {
  const [first, ...rest] = pack.items;
  const picture = { id: 'icon', description: 'A small icon' };
  const icon = `data:image/png;base64,${readFileSync(join(BUILD, 'icon-192.png'), 'base64')}`;
  return { ...pack, items: [{ ...first, picture }, ...rest], pictures: { icon } };
}

export const QUIZ = [
  'pregunta;opción A;opción B;correcta',
  '¿Es <b>Lima</b> la capital de Perú?;sí;no;A',
  '¿Dos más dos son cuatro?;sí;no;A',
  '¿Sin respuesta?;sí;no;',
].join('\r\n');

export const PASTE = 'Or paste its contents';

export const title = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
export const rightAnswers = (page: Page) => page.locator('li.right');
export const storedPacks = async (page: Page) =>
  (await storedDocuments(page))
    .filter(({ key }) => key[0] === 'packs')
    .map(({ text }) => JSON.parse(text));

export async function drop(page: Page, name: string, text: string, times = 1): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text.repeat(file.times)], file.name));
      return transfer;
    },
    { name, text, times },
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

export async function chooseFile(
  page: Page,
  name: string,
  contents: Uint8Array | string,
): Promise<void> {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(contents) };
  await page.getByLabel('Choose a file').setInputFiles(file);
}

export async function keepFile(page: Page, name: string, contents: string): Promise<void> {
  await chooseFile(page, name, contents);
  await button(page, 'Keep this pack').click();
  await expect(button(page, 'Keep this pack')).toBeHidden();
}

/** Presses a button, and gives the file that it downloads. */
export async function downloadBy(pressed: Locator): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([pressed.page().waitForEvent('download'), pressed.click()]);
  return {
    name: download.suggestedFilename(),
    bytes: await buffer(await download.createReadStream()),
  };
}

/** Axe finds nothing, and the page does not scroll sideways, though a table in it may. */
export async function expectAccessible(page: Page): Promise<void> {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize()?.width);
}
