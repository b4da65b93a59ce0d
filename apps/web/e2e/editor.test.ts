import { crc32, deflateSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { editorMessages } from '../src/lib/editor/messages.ts';
import { questionFormMessages } from '../src/lib/editor/question-messages.ts';
import { audit } from './support/auditing.ts';
import { field, listed, openEditor, paste, savedPacks, storedIn } from './support/editing.ts';
import { expect, test } from './support/site.ts';
import { button, expectPhase, storeDocument } from './support/visitor.ts';

test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** From the question, goes back to its kind, chooses one so many places down the list, and returns. */
async function chooseKind(page: Page, place: number): Promise<void> {
  await press(page, 'Shift+Tab', 'Home', ...Array<string>(place).fill('ArrowDown'), 'Enter');
}

/** A PNG that claims to be of this size, and has one row of it. */
function pngOfSize(side: number): Buffer {
  const number = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type: string, data: Buffer): Buffer => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([number(side), number(side), Buffer.from([8, 0, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.alloc(side + 1))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

test('ten questions of every kind are written by keyboard alone, and played', async ({ page }) => {
  await openEditor(page);
  await audit(page, 'a new pack');
  await page.keyboard.type('Peru?\nQuito\nLima\nCali\nLa Paz\nb');
  await page.keyboard.type('Chile?\nSantiago\nLima\n\n1\n\n');
  await page.keyboard.type('x = 2');
  await press(page, 'Shift+Enter');
  await page.keyboard.type('  $x^3$?');
  await field(page, 'main').dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(field(page, 'main')).toBeFocused();
  await page.keyboard.type('\n6\n8');
  await press(page, 'Control+e');
  await page.keyboard.type('2 × 2 × 2\n');
  await audit(page, 'asking for the right answer');
  await page.keyboard.type('b');
  await chooseKind(page, 1);
  await page.keyboard.type('Flat?\nfRound?\nt');
  await chooseKind(page, 2);
  await page.keyboard.type('Odd?\n1\n2\n3\n\nac\n');
  await chooseKind(page, 3);
  await page.keyboard.type('USA?\nEE. UU.');
  await press(page, 'ArrowDown');
  await page.keyboard.type('Estados Unidos');
  await press(page, 'Tab', 'Tab', 'Space', 'Control+Enter');
  await chooseKind(page, 4);
  await page.keyboard.type('Pi?\n3,141');
  await expect(page.getByText('The sign in 3,141 is read as decimal')).toBeVisible();
  await press(page, 'Backspace', 'Tab');
  await expect(page.getByText('is read as decimal')).toBeHidden();
  await page.keyboard.type('0,01\n');
  await chooseKind(page, 5);
  await page.keyboard.type('Sort\na\nb\nc\nd\ne\n\n');
  await chooseKind(page, 6);
  await page.keyboard.type('Fun?\nyes\nno\n\n');

  const [pack] = await savedPacks(page);
  expect(pack).not.toHaveProperty('drafts');
  expect(pack?.items).toMatchObject([
    { question: 'Peru?', answers: ['Quito', 'Lima', 'Cali', 'La Paz'], correct: 1 },
    { question: 'Chile?', answers: ['Santiago', 'Lima'], correct: 0 },
    { question: 'x = 2\n  $x^3$?', answers: ['6', '8'], correct: 1, explanation: '2 × 2 × 2' },
    { question: 'Flat?', answers: ['True', 'False'], correct: 1 },
    { question: 'Round?', answers: ['True', 'False'], correct: 0 },
    { type: 'several', answers: ['1', '2', '3'], correct: [0, 2] },
    { type: 'typed', answers: ['EE. UU.', 'Estados Unidos'], exact: true },
    { type: 'number', answers: ['3,14'], tolerance: 0.01 },
    { type: 'order', answers: [...'abcde'] },
    { type: 'poll', answers: ['yes', 'no'] },
  ]);

  await listed(page).nth(5).click();
  await listed(page).nth(1).click();
  await expect(page.getByLabel('Option A is right')).toBeChecked();

  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await button(page, 'Español').click();
  for (const place of [3, 6, 8]) {
    await listed(page).nth(place).click();
    await audit(page, `question ${place + 1}`);
  }
  await button(page, editorMessages.es.preview).click();
  await expect(page.getByRole('dialog')).toContainText('Sort');
  await audit(page, 'the preview');
  await press(page, 'Escape');
  await button(page, editorMessages.es.share).click();
  await expect(page.getByRole('dialog')).toContainText('My questions');
  await press(page, 'Escape');
  await button(page, 'Jugar').click();
  await expectPhase(page, 'turn');
  await page.goBack();
  await expect(field(page, 'main')).toHaveValue('Sort');
});

test('questions are changed, moved, copied and deleted, and all of it is undone', async ({
  page,
}) => {
  await openEditor(page);
  await page.keyboard.type('One?\na\nb\n\nbTwo?\n');
  await paste(page, 'c\nd\ne');
  await press(page, 'Alt+ArrowUp', 'Enter', 'Enter', 'Enter', 'a', 'Backspace');
  await expect(field(page, 'answer-1')).toHaveValue('e');

  const kind = page.getByLabel(questionFormMessages.en.kind);
  await kind.selectOption('Typed answer');
  await expect(page.locator('[data-field^=answer]')).toHaveCount(1);
  await savedPacks(page);
  await page.reload();
  await kind.selectOption('One right answer');
  await expect(field(page, 'answer-2')).toHaveValue('d');

  await button(page, 'Move up').click();
  await button(page, 'Duplicate').click();
  await field(page, 'main').fill('x'.repeat(1001));
  await expect(page.getByText('1001 of 1000 characters')).toBeVisible();
  await field(page, 'main').fill('y'.repeat(2001));
  await expect(page.getByRole('alert').filter({ hasText: 'That was not put in' })).toBeVisible();
  await audit(page, 'over the limit');
  expect((await savedPacks(page))[0]?.drafts).toMatchObject([
    { place: 1, item: { question: 'x'.repeat(1001) } },
  ]);

  await button(page, 'Delete').click();
  await expect(listed(page)).toHaveText([/Two/, /One/]);
  await button(page, 'Undo').click();
  await expect(listed(page)).toHaveText([/Two/, /xxx/, /One/]);
  await press(page, 'Control+z', 'Control+z', 'Control+z');
  await expect(listed(page)).toHaveText([/One/, /Two/]);
  await press(page, 'Control+Shift+z');
  await expect(listed(page)).toHaveText([/Two/, /One/]);

  const name = page.getByLabel('Name of the pack');
  await name.fill('trivia');
  await expect(name).toHaveAccessibleDescription(/built-in pack.*“My questions”/s);
  await name.fill('Year 5');
  expect(await savedPacks(page)).toMatchObject([{ name: 'Year 5' }]);
});

test('a picture is scaled down and stored once, and what is no picture is refused', async ({
  page,
}) => {
  await openEditor(page);
  await page.keyboard.type('What is it?');
  await paste(page, { width: 2000, height: 1000 });
  await expect(field(page, 'description')).toBeFocused();
  await page.keyboard.type('Noise\nsnow\nsand\n\na');
  await press(page, 'PageUp', 'Control+d');
  await expect(page.getByAltText('Noise')).toHaveJSProperty('naturalWidth', 1280);
  await audit(page, 'a picture');

  const pictures = async (): Promise<number> => {
    await savedPacks(page);
    return (await storedIn(page, 'pictures')).length;
  };
  expect(await pictures()).toBe(1);
  await button(page, 'Remove the picture').click();
  await press(page, 'PageUp');
  await button(page, 'Remove the picture').click();
  expect(await pictures()).toBe(0);
  await press(page, 'Control+z');
  expect(await pictures()).toBe(1);
  await page.reload();

  const refusal = page.getByRole('alert').last();
  for (const [buffer, message] of [
    [pngOfSize(9000), /over the limit/],
    [Buffer.from('<p>Hello</p>'), /not a picture/],
    [Buffer.alloc(21 * 1024 * 1024), /over the limit/],
  ] as const) {
    await page
      .getByLabel('Change the picture')
      .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
    await expect(refusal).toHaveText(message);
  }
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.setData('text/uri-list', new URL('../../icon-192.png', location.href).href);
    return transfer;
  });
  await field(page, 'main').dispatchEvent('drop', { dataTransfer });
  await expect(refusal).toHaveText(/never fetched from a link/);
  await expect(page.getByAltText('Noise')).toHaveJSProperty('naturalWidth', 1280);
});

test('words are typed and pasted, and a long list is searched', async ({ page }) => {
  await openEditor(page, '?new=words');
  await page.keyboard.type('oso');
  await press(page, 'Tab');
  await page.keyboard.type('Come miel\n');
  const many = Array.from(
    { length: 500 },
    (_, index) => `pez ${String(index).replace(/\d/g, (digit) => 'abcdefghij'[+digit] ?? '')}`,
  );
  await paste(page, ['1. ñandú: Corre', 'R2D2', 'Oso', ...many].join('\n'));
  await expect(page.getByRole('heading', { name: 'Word 504 of 504' })).toBeVisible();
  await expect(listed(page).last()).toHaveAttribute('aria-selected', 'true');
  expect(await listed(page).count()).toBeLessThan(50);

  await button(page, '2 to finish').click();
  await expect(page.getByText('a word needs 2 to 30 letters')).toBeVisible();
  await page.getByLabel('Search').fill('NANDU');
  await listed(page).click();
  await expect(field(page, 'clue')).toHaveValue('Corre');
  await audit(page, 'words');
  const [pack] = await savedPacks(page);
  expect(pack?.items.slice(0, 2)).toMatchObject([
    { word: 'oso', clue: 'Come miel' },
    { word: 'ñandú' },
  ]);
  expect(pack?.drafts).toMatchObject([{ item: { word: 'R2D2' } }, { item: { word: 'Oso' } }]);
});

test('skipped rows stay drafts until they are mended or accepted', async ({ page }) => {
  const item = {
    question: 'Half?',
    answers: ['01-feb', '2'],
    correct: 0,
    category: null,
    difficulty: null,
    explanation: null,
  };
  const drafts = [
    { place: 0, row: 2, code: 'no-right-answer', item: { ...item, question: 'Two?', correct: -1 } },
    { place: 0, row: 3, code: 'date-cell', item },
  ];
  await openEditor(page, '?new=words');
  const pack = { format: 2, id: 'sums', name: 'Sums', kind: 'questions', items: [], drafts };
  await storeDocument(page, ['packs', 'sums'], JSON.stringify(pack));
  await openEditor(page, '?pack=SUMS');
  await expect(page.getByText(/Row 2 of the file.*which answer is right/s)).toBeVisible();
  await button(page, 'Play').click();
  await expect(page.getByText('There is nothing to play yet')).toBeVisible();

  await page.getByLabel('Option B is right').check();
  expect(await savedPacks(page)).toMatchObject([
    { items: [{ correct: 1 }], drafts: [{ place: 1, row: 3 }] },
  ]);
  await button(page, '1 to finish').click();
  await expect(page.getByText(/Row 3 of the file.*into a date/s)).toBeVisible();
  await audit(page, 'a skipped row');
  await button(page, 'Accept as it is').click();
  expect((await savedPacks(page))[0]?.items).toMatchObject([{ question: 'Two?' }, item]);
});
