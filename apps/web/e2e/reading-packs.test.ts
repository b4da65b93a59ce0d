import { MAX_PACK_BYTES } from '@worldcraft/content/packs';
import { workbook } from '../../../packages/content/test/workbooks.ts';
import {
  chooseFile,
  downloadBy,
  drop,
  field,
  keepFile,
  PASTE,
  QUIZ,
  rightAnswers,
  storedPacks,
  title,
} from './support/library.ts';
import { expect, test } from './support/site.ts';
import { button, link } from './support/visitor.ts';

test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

test('the latest file wins, a refused one changes nothing, and alike rows are grouped', async ({
  page,
}) => {
  await page.goto('packs/');
  await drop(page, 'slow.csv', 'Is it slow?,yes,no,A\n', 190_000);
  await expect(page.getByText('Reading “slow.csv”…')).toBeVisible();
  await drop(page, 'quick.csv', QUIZ + '\r\n¿Y esta?;sí;no;'.repeat(499));
  await expect(title(page, '2 questions')).toBeVisible();
  await expect(page.getByText('It does not say which answer is right.')).toHaveCount(1);
  await expect(button(page, 'Show more (497)')).toBeVisible();

  await drop(page, 'huge.csv', 'x', MAX_PACK_BYTES + 1);
  await expect(page.getByText(/“huge.csv” was not read.\s+The file is over/)).toBeVisible();
  await drop(page, 'empty.csv', '\n');
  await expect(page.getByRole('alert').filter({ hasText: 'A model row' })).toBeVisible();
  await expect(field(page, 'Name')).toHaveValue('quick');
  expect(await storedPacks(page)).toEqual([]);
});

test('a long paste is held out of its field, and is read whole after a reload', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-write']);
  await page.goto('packs/');
  await page.getByLabel(PASTE).fill('Question,A,B,Correct\n');
  const rows = Array.from({ length: 5000 }, (_, index) => `Is ${index} a number?,yes,no,A`);
  await page.evaluate((text) => navigator.clipboard.writeText(text), rows.join('\n'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByLabel(PASTE)).toHaveValue(/too long to show/);
  await page.reload();
  await button(page, 'Preview').click();
  await expect(title(page, '5000 questions')).toBeVisible();
  await expect(page.getByRole('cell', { name: 'Correct' })).toBeVisible();
  await expect(field(page, 'Name')).toHaveValue('Is 0 a number?');
});

test('replacing a pack asks first, and names what is lost', async ({ page }) => {
  await page.goto('packs/');
  await keepFile(page, 'Quinto.csv', QUIZ);
  const row = page.getByRole('listitem').filter({ has: link(page, 'Play: Quinto') });
  await expect(row).toContainText('2 questions');
  await chooseFile(page, 'quinto.txt', 'oso');
  await button(page, 'Keep this pack').click();

  const dialog = page.getByRole('dialog');
  await button(page, 'Replace').click();
  await expect(dialog).toContainText('You will lose its 2 questions. The new pack has 1 word.');
  await button(dialog, 'Cancel').click();
  await expect(row).toContainText('2 questions');

  await button(page, 'Replace').click();
  await button(dialog, 'Replace').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'quinto' })).toContainText('1 word');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('each parser and writer runs in the browser', async ({ page, site }) => {
    await page.goto('packs/');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.close();
    await page.reload();
    const asked = '¿“Año” cuesta 5 €?';
    const table = `pregunta;opción A;opción B;correcta\n${asked};sí;no;A`;
    const windows = table.replace('“', '\x93').replace('”', '\x94').replace('€', '\x80');
    const xml = `<quiz><question type="shortanswer"><questiontext format="html"><text><![CDATA[<p>${asked}</p>]]></text></questiontext><answer fraction="100"><text>sí</text></answer></question></quiz>`;
    for (const contents of [
      Buffer.from(windows, 'latin1'),
      Buffer.from(`\ufeff${table}`, 'utf16le'),
      Buffer.from(`\ufeff${table}`, 'utf16le').swap16(),
      workbook(table.split('\n').map((line) => line.split(';'))),
      `[html]<b>${asked}</b>{=sí ~no}`,
      xml,
    ]) {
      await chooseFile(page, 'file', contents);
      await expect(page.getByRole('listitem').getByText(asked, { exact: true })).toBeVisible();
      await expect(rightAnswers(page)).toContainText('sí');
      await button(page, 'Cancel').click();
    }

    await button(page, 'Español').click();
    const template = await downloadBy(button(page, 'Plantilla de preguntas: Excel'));
    expect(template.name).toBe('Plantilla de preguntas.xlsx');
    expect(template.bytes.toString('latin1', 0, 2)).toBe('PK');
    const words = await downloadBy(button(page, 'Plantilla de palabras: CSV'));
    expect(String(words.bytes)).toContain('Palabra;');
  });
});

test('a pasted list is not named after its words, and is dictated to its end', async ({ page }) => {
  await page.goto('packs/');
  await page.getByLabel(PASTE).fill('word,clue\notter,Swims\nheron,Wades');
  await button(page, 'Preview').click();
  await button(page, 'Keep this pack').click();
  await button(page, 'More: My words').click();
  await link(page, 'Dictation by clues: My words').click();
  const answer = page.getByRole('textbox', { name: 'Your answer' });
  await answer.fill('beaver');
  await expect(page.getByRole('main')).not.toContainText(/otter|heron/);
  await answer.press('Enter');
  await expect(button(page, 'Continue')).toBeVisible();
});
