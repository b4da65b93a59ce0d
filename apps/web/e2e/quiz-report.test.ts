import { randomUUID } from 'node:crypto';
import type { Locator, Page } from '@playwright/test';
import type { StoredQuiz } from '@worldcraft/core/quiz';
import { io } from 'socket.io-client';
import { audit } from './support/auditing.ts';
import { downloadBy } from './support/library.ts';
import { expect, test } from './support/online.ts';
import { keep, PLAIN } from './support/own-packs.ts';
import { startQuiz, storedQuizzes } from './support/quiz-set-up.ts';
import { button, heading, link, storeDocument } from './support/visitor.ts';

const LEO = '<b>Leo</b>';
const CLASS = '5B & <i>co</i>?';

const PACK = {
  name: 'Friday',
  kind: 'questions',
  items: [
    { ...PLAIN, question: 'Capital of Peru?', answers: ['Lima', 'Quito'], correct: 0 },
    { ...PLAIN, type: 'typed', question: 'Who wrote it?', answers: ['Cervantes'], exact: false },
    { ...PLAIN, type: 'poll', question: 'Was it fun?', answers: ['Yes', 'No'] },
  ],
} as const;

/** Joins over the wire, and takes each action when its turn has come. Gives the answer to `join`. */
async function visit(url: string, entry: object, ...actions: object[]): Promise<unknown> {
  const socket = io(url, { forceNew: true });
  const decisions: unknown[] = [];
  socket.on('update', ({ decision }: { decision: unknown }) => {
    if (!decisions.includes(decision)) decisions.push(decision);
  });
  const joined: unknown = await socket.emitWithAck('join', {
    protocol: 1,
    id: randomUUID(),
    ...entry,
  });
  for (const [index, action] of actions.entries()) {
    await expect.poll(() => decisions.length).toBeGreaterThan(index);
    const request = { id: randomUUID(), decision: decisions[index], action };
    expect(await socket.emitWithAck('act', request)).toMatchObject({ ok: true });
  }
  socket.close();
  return joined;
}

async function setHomework(page: Page): Promise<{ id: string; code?: string; token?: string }> {
  await keep(page, PACK);
  await page.goto('quiz/');
  const id = await startQuiz(page, { way: 'homework', fields: { Class: CLASS } });
  const { code, token } = (await storedQuizzes(page)).at(-1)?.room ?? {};
  await page.goto('/');
  return { id, code, token };
}

function names(page: Page): Locator {
  return page.getByRole('rowheader');
}

function cellsOf(page: Page, name: string): Locator {
  return page.getByRole('row').filter({ hasText: name }).getByRole('cell');
}

test('homework is marked, mended, downloaded, filed and deleted', async ({ ana, server }) => {
  const { id, code, token } = await setHomework(ana);
  const answer = (name: string, ...moves: string[]): Promise<unknown> =>
    visit(server.url, { code, name }, ...moves.map((move) => ({ kind: 'move', move })));
  await answer('Zoe', 'A', 'cervantes', 'A');
  await answer(LEO, 'A', 'Servantes', 'B');
  await answer('=1+1', 'B', 'servantes', 'A');
  await answer('Ñeco', 'B');
  await visit(server.url, { code, token }, { kind: 'end' });

  // The teacher has not seen any of it, and only opens the class's table.
  await ana.goto(`quiz/class/?name=${encodeURIComponent(CLASS)}`);
  await expect(heading(ana)).toHaveText(`Class ${CLASS}`);
  await expect(cellsOf(ana, LEO)).toHaveText(['50%', '50%']);
  await audit(ana, 'class');
  expect(String((await downloadBy(button(ana, 'Download: CSV'))).bytes)).toContain('Zoe,100,100');

  await link(ana, 'Report: Friday').click();
  await expect(cellsOf(ana, LEO)).toHaveText(['50%', '1/2', '1,000', /✓A/, /✗Servantes/, /B/]);
  await expect(cellsOf(ana, LEO).nth(3)).toHaveAccessibleName(/Right: Lima$/);
  await expect(ana.getByText('Commonest wrong answer: Servantes (2)')).toBeVisible();
  await expect(ana.locator('#question-3 .row')).toHaveText([/Yes\s+2/, /No\s+1/]);
  await button(ana, 'Accept: Servantes').click();
  await expect(cellsOf(ana, 'Class average')).toHaveText(['63%', '', '', '50%', '75%', '–']);
  await button(ana, 'Mark').click();
  await expect(names(ana)).toHaveText([LEO, 'Zoe', '=1+1', 'Ñeco', 'Class average']);
  await audit(ana, 'report');
  await button(ana, 'Ñeco').click();
  await expect(ana.getByRole('dialog')).toContainText(/Quito\s+Right answer: Lima/);
  await audit(ana, 'pupil');
  await ana.keyboard.press('Escape');

  const sheet = await downloadBy(button(ana, 'Download: Excel'));
  expect(sheet.name).toMatch(/^Report-5B-.*Friday-[\d-]+\.xlsx$/);
  expect(String((await downloadBy(button(ana, 'Download: CSV'))).bytes)).toContain(
    `${LEO},100,2,2`,
  );
  await ana.getByLabel('Class', { exact: true }).fill(' 6A ');
  await button(ana, 'File it').click();
  await expect(link(ana, 'See the marks of 6A')).toBeVisible();

  await server.stop();
  await ana.evaluate(() => dispatchEvent(new Event('online')));
  await expect(ana.getByText('The server could not be reached.')).toBeVisible();
  await button(ana, 'Remove from this device').click();
  await button(ana.getByRole('dialog'), 'Remove from this device').click();
  await expect(ana.getByText('Nothing has been deleted.')).toBeVisible();
  await server.start();
  await button(ana, 'Delete from the server').click();
  await button(ana.getByRole('dialog'), 'Delete from the server').click();
  await expect(ana.getByText('only on this device')).toBeVisible();
  expect(await visit(server.url, { code, token })).toMatchObject({
    problem: { code: 'no-such-room' },
  });

  await ana.reload();
  await expect(cellsOf(ana, LEO).first()).toHaveText('100%');
  await expect(button(ana, 'Take back: Servantes')).toBeHidden();
  await button(ana, 'Make a pack of the 2 hardest').click();
  await link(ana, 'Set up a quiz with it').click();
  await expect(ana.getByLabel('Questions', { exact: true })).toHaveValue('Hardest: Friday');
  await link(ana, 'Report: Friday').click();
  await button(ana, 'Remove from this device').click();
  await button(ana.getByRole('dialog'), 'Remove from this device').click();
  await expect(heading(ana)).toHaveText('Classroom quiz');
  await ana.goto(`quiz/report/?id=${id}`);
  await expect(heading(ana)).toHaveText('There is no such report');
});

test('a report copes with nobody and with 2,000, and prints whole', async ({ ana, server }) => {
  const { id, code } = await setHomework(ana);
  await ana.goto(`quiz/report/?id=${id}`);
  await expect(ana.getByText('There are no marks.')).toBeVisible();
  await audit(ana, 'empty report');
  await visit(server.url, { code, name: 'Zoe' }, { kind: 'move', move: 'A' });
  await button(ana, 'Update').click();
  await expect(cellsOf(ana, 'Zoe').first()).toHaveText('50%');

  const [quiz] = await storedQuizzes(ana);
  const zoe = quiz?.report?.players[0];
  if (!quiz?.report || !zoe) throw new Error('The report was not stored');
  const players = Array.from({ length: 2000 }, (_, index) => ({
    ...zoe,
    name: `Pupil ${index + 1}`,
  }));
  const questions = quiz.report.questions.map((question) => ({
    ...question,
    ...{ answered: 2000 * question.answered, right: 2000 * question.right },
    given: question.given.map((row) => ({ ...row, count: 2000 })),
  }));
  const large: StoredQuiz = {
    ...quiz,
    id: 'large',
    room: null,
    report: { players, questions, over: true },
  };
  await storeDocument(ana, ['quizzes', large.id], JSON.stringify(large));
  await ana.goto('quiz/report/?id=large');
  await expect(ana.getByText('Showing 50 of 2000')).toBeVisible();
  await ana.getByLabel('Find a name').fill('PÚPIL 1999');
  await expect(names(ana)).toHaveText(['Pupil 1999', 'Class average']);
  await ana.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(ana.locator('.printed tbody tr')).toHaveCount(2001);
});
