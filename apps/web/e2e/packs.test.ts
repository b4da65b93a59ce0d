import { readPack } from '@worldcraft/content/packs';
import { workbook } from '../../../packages/content/test/workbooks.ts';
import {
  chooseFile,
  downloadBy,
  drop,
  expectAccessible,
  field,
  PASTE,
  QUIZ,
  rightAnswers,
  storedPacks,
  title,
} from './support/library.ts';
import { expect, test } from './support/site.ts';
import { button, expectPhase, link } from './support/visitor.ts';

test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

test('a file is previewed, kept, practised, exported and removed', async ({ page }) => {
  await page.goto('./');
  await link(page, 'Your own questions').click();
  await expect(button(page, 'Preview')).toBeVisible();
  expect(page.workers()).toEqual([]);
  await chooseFile(page, 'Quinto.csv', Buffer.from(QUIZ, 'latin1'));
  await expect(title(page, '2 questions')).toBeFocused();
  await expect(
    page.getByRole('listitem').getByText('¿Es <b>Lima</b> la capital de Perú?'),
  ).toBeVisible();
  await expect(page.getByText('It does not say which answer is right.')).toBeVisible();
  await expect(page.getByText('Row 4: ¿Sin respuesta?', { exact: true })).toBeVisible();
  await button(page, 'Keep this pack').dblclick();
  await expect(link(page, '1 draft to mend')).toHaveAttribute('href', /packs\/edit\/\?pack=\w/);
  expect(await storedPacks(page)).toMatchObject([{ name: 'Quinto', drafts: [{ row: 4 }] }]);

  await button(page, 'More: Quinto').click();
  await expectAccessible(page);
  await link(page, 'Practise: Quinto').click();
  await page.getByRole('button', { name: /^[AB] no$/ }).click();
  await button(page, 'Continue').click();
  await page.getByRole('button', { name: /^[AB] sí$/ }).click();
  await expect(page.getByRole('listitem').filter({ hasText: /\?.*sí/s })).toHaveCount(1);
  await expectAccessible(page);
  await button(page, 'Practise the misses').click();
  await expectPhase(page, 'turn');
  await page.getByRole('button', { name: /^[AB] sí$/ }).click();
  await expect(title(page, 'Practice is over. You got 1 of 1 right.')).toBeVisible();

  await page.goto('packs/');
  await button(page, 'More: Quinto').click();
  await button(page, 'Export: Quinto').click();
  await expect(page.getByRole('dialog')).toContainText('The draft is not in the file.');
  await expectAccessible(page);
  const sheet = await downloadBy(button(page, 'Download'));
  expect(sheet.name).toBe('Quinto.xlsx');
  expect(await readPack(sheet.bytes)).toMatchObject({
    value: { items: (await storedPacks(page))[0].items },
  });
  await field(page, 'CSV').check();
  expect(String((await downloadBy(button(page, 'Download'))).bytes)).toContain(
    '¿Dos más dos son cuatro?,sí,no,,,A',
  );
  await button(page, 'Close').click();
  await button(page, 'Remove: Quinto').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(link(page, 'Play: Quinto')).toBeHidden();
});

test('every choice about a table can be overruled, and outlasts a change of language', async ({
  page,
}) => {
  const rivers = [
    ['Question', 'Origin', 'Options', 'Correct'],
    ['Exam of March', 'Which river crosses Cairo?', 'Congo~Nile~Niger', 'B'],
    ['Exam of April', 'Which river crosses Paris?', 'Seine~Loire~Rhine', 'A'],
  ];
  const animals = [
    ['Question', 'Answer'],
    ['Which animal gives milk?', 'cow'],
  ];
  await page.goto('packs/');
  await chooseFile(page, 'Mixed.xlsx', workbook(animals, rivers));
  await field(page, 'Sheet').selectOption({ index: 0 });
  await field(page, 'It holds').selectOption('Words');
  await expect(title(page, '1 word')).toBeVisible();
  await expect(page.getByRole('listitem').first()).toHaveText('cow Which animal gives milk?');

  await field(page, 'Sheet').selectOption({ index: 1 });
  await expect(page.getByRole('cell', { name: 'Origin' })).toBeVisible();
  await field(page, 'Column B').selectOption('Question');
  await expect(field(page, 'Column A').locator(':checked')).toHaveText('Left out');
  await field(page, 'Between options in a cell').selectOption('Something else');
  await field(page, 'The sign between them').fill('~');
  await expect(rightAnswers(page)).toContainText(['Nile', 'Seine']);
  await field(page, 'Header row').selectOption({ index: 2 });
  await expect(title(page, '1 question')).toBeVisible();
  await field(page, 'Header row').selectOption({ index: 1 });
  await page.getByLabel('Keep the options in this order').check();
  await expect(page.getByText('Not shuffled')).toHaveCount(2);
  await field(page, 'Name').fill('Rivers');
  await expectAccessible(page);

  await button(page, 'Español').click();
  await expect(field(page, 'Columna B').locator(':checked')).toHaveText('Pregunta');
  await button(page, 'Guardar el paquete').click();
  await expect(link(page, 'Jugar: Rivers')).toBeVisible();
  expect((await storedPacks(page))[0].items).toMatchObject([
    { question: 'Which river crosses Cairo?', correct: 1, keepOrder: true },
    { question: 'Which river crosses Paris?', answers: ['Seine', 'Loire', 'Rhine'] },
  ]);
});

test('a file that cannot be settled offers the choice, or its rows to mend', async ({ page }) => {
  await page.goto('packs/');
  await chooseFile(page, 'Sums.csv', 'Question,A,B,C,D,Correct\nWhat is 1 + 1?,3,1,2,4,2');
  await expect(page.getByRole('alert').filter({ hasText: 'is ambiguous' })).toBeVisible();
  await expect(button(page, 'Keep this pack')).toBeHidden();
  await expectAccessible(page);
  await button(page, 'The option’s own text').click();
  await expect(title(page, '1 question')).toBeFocused();
  await expect(rightAnswers(page)).toHaveText('Right answer: 2');
  await field(page, 'Right answers are').selectOption('Numbers: 1 is the first');
  await expect(rightAnswers(page)).toHaveText('Right answer: 1');

  await drop(page, 'Unmarked.csv', 'Question,A,B,Correct\nIs it?,yes,no,Z');
  await expect(page.getByText('Row 2: Is it?', { exact: true })).toBeVisible();
  expect(await storedPacks(page)).toEqual([]);
  await button(page, 'Keep and mend in the editor').click();
  await expect(page).toHaveURL(/packs\/edit\/\?pack=\w/);
  await page.goBack();
  await expect(link(page, '1 draft to mend')).toBeVisible();
  await expect(link(page, 'Play: Unmarked')).toBeHidden();
});

test('pasted words outlast a reload, get a free name and are chosen in the options', async ({
  page,
}) => {
  await page.goto('packs/');
  for (const name of ['Aves', 'Aves (2)']) {
    await page.getByLabel(PASTE).fill('palabra\tcategoría\nñandú\tAves');
    await page.reload();
    await button(page, 'Preview').click();
    await button(page, 'Keep this pack').click();
    await expect(link(page, `Play: ${name}`)).toBeVisible();
    await expect(page.getByLabel(PASTE)).toBeEmpty();
  }
  await link(page, 'Play: Hangman').click();
  await button(page, 'Options').click();
  await page.getByLabel('Aves (2)').check();
  await page.getByLabel('Same screen').check();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('do not use a pack');
  await page.getByLabel('The computer').check();
  await button(page, 'Start').click();
  await expect(page.getByText('Aves', { exact: true })).toBeVisible();
  await page.getByLabel('The whole word').fill('ñandu');
  await button(page, 'Try').click();
  await expect(title(page, 'You win! The word was ÑANDÚ.')).toBeVisible();
});
