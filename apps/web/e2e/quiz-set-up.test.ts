import type { Page } from '@playwright/test';
import type { StoredQuiz } from '@worldcraft/core/quiz';
import { audit } from './support/auditing.ts';
import { test as online } from './support/online.ts';
import { keep, yesOrNo } from './support/own-packs.ts';
import {
  bringPack,
  fillIn,
  HOST_ADDRESS,
  startQuiz,
  storedQuizzes,
} from './support/quiz-set-up.ts';
import { expect, test } from './support/site.ts';
import { button, link } from './support/visitor.ts';

const HOSTILE = '<img src=x onerror=alert(1)> & #1?';
const CSV =
  'Question,Right answer,Wrong 1,Seconds\nCapital of Peru?,Lima,Quito,5\nTwo and two?,Four,Five,';

test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

async function latest(page: Page): Promise<StoredQuiz | undefined> {
  return (await storedQuizzes(page)).at(-1);
}

online.describe(() => {
  online.use({ hostKey: 'staff room', hostName: 'arcade.test', timezoneId: 'America/Lima' });

  online('a teacher opens a lesson, homework and a quiz with friends', async ({ ana }) => {
    const start = button(ana, 'Start the quiz');
    await ana.goto('/');
    await ana.getByRole('link', { name: 'Classroom quiz' }).click();
    await bringPack(ana, CSV, HOSTILE);
    await fillIn(ana, { Scoring: 'Points for speed too', Class: '5B', 'Give out nicknames': true });
    await audit(ana, 'set-up');

    await start.click();
    await expect(ana.getByLabel("The server's key")).toBeFocused();
    await ana.keyboard.type('guess\n');
    await expect(ana.getByText('That is not the key of this server.')).toBeVisible();
    await ana.getByLabel("The server's key").fill('staff room');
    await start.dblclick();
    await expect(ana).toHaveURL(HOST_ADDRESS);
    await ana.goBack();
    await expect(link(ana, `Go back to it: ${HOSTILE}`)).toBeVisible();
    expect(await storedQuizzes(ana)).toMatchObject([
      { className: '5B', info: { way: 'live', title: HOSTILE, scoring: 'speed', nicknames: true } },
    ]);

    await ana.reload();
    await expect(ana.locator('summary')).toContainText('Points for speed too');
    await fillIn(ana, { 'Time to answer': 'No time limit' });
    await expect(ana.locator('summary')).toContainText('Points for right answers');

    await ana.getByRole('radio', { name: 'Homework' }).check();
    await expect(ana.getByLabel('Time to answer')).toBeHidden();
    const due = ana.getByLabel('Due date', { exact: true });
    const day = await due.inputValue();
    for (const bad of ['', '2020-01-01', '9999-01-01']) {
      await due.fill(bad);
      await button(ana, 'Set the homework').click();
      await expect(due).toHaveAccessibleDescription(/must be still to come/);
    }
    await startQuiz(ana, { way: 'homework', fields: { 'Due date': day } });
    expect((await latest(ana))?.info).toMatchObject({
      ...{ way: 'homework', nicknames: false, answers: 'after-due' },
      due: Date.parse(`${day}T23:59:59.999-05:00`),
    });

    await ana.goBack();
    await ana.getByRole('radio', { name: 'With friends' }).check();
    await ana.getByLabel('Questions', { exact: true }).selectOption('Built-in questions');
    await ana.getByLabel('History').check();
    await start.click();
    await expect(ana.getByLabel('Your name')).toHaveAccessibleDescription(/Type a name/);
    await audit(ana, 'list');
    await ana.getByLabel('Your name').fill('Ana');
    await start.click();
    await expect(ana).toHaveURL(HOST_ADDRESS);
    expect(await latest(ana)).toMatchObject({
      className: null,
      info: { way: 'friends', title: 'History', length: 10, advance: true },
    });
  });
});

test('with no server, teams play and ask nothing of one', async ({ page, site }) => {
  const words = [
    { word: 'jirafa', clue: 'Tiene el cuello largo', category: null },
    { word: 'ñandú', category: null },
  ];
  await keep(page, { name: 'Animales', kind: 'words', items: words });
  await keep(
    page,
    yesOrNo('Long', ...Array.from({ length: 230 }, (_, index) => `Is it ${index}?`)),
  );
  await page.goto('packs/');
  await link(page, 'Quiz: Animales').click();
  await expect(page.getByRole('alert').getByText('needs a WorldCraft server')).toBeVisible();
  await expect(page.getByLabel('Read aloud')).toBeChecked();
  await page.getByRole('radio', { name: 'Homework' }).check();
  await expect(page.getByLabel('By clues')).toBeChecked();
  await expect(page.getByText('each word has to reach')).toBeVisible();
  await expect(page.getByText('1 word has no clue')).toBeVisible();
  await button(page, 'Play in teams instead').click();

  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.getByLabel('Questions', { exact: true }).selectOption('Long');
  await expect(page).toHaveURL(/quiz\/$/);
  await page.reload();
  await expect(page.getByText('up to 200 questions, and there are 230')).toBeVisible();
  for (let added = 0; added < 4; added++) await button(page, 'Add a team').click();
  await expect(button(page, 'Add a team')).toBeHidden();
  await button(page, 'Remove team 2').click();
  const third = page.getByLabel('Team 3', { exact: true });
  await third.fill('FÓXES');
  await button(page, 'Start the quiz').click();
  await expect(third).toBeFocused();
  await expect(third).toHaveAccessibleDescription('Another team has that name.');
  await audit(page, 'teams');
  await startQuiz(page, { way: 'teams', fields: { 'Team 3': '<b>Cats</b>' } });
  expect(await storedQuizzes(page)).toMatchObject([
    {
      info: { title: 'Long', length: 200 },
      log: { teams: ['Foxes', 'Dolphins', '<b>Cats</b>', 'Pandas', 'Eagles'] },
    },
  ]);
  expect(asked.filter((url) => !url.startsWith(site.url))).toEqual([]);

  await page.goto('quiz/?pack=Nothing');
  await expect(page.getByText('There is no pack called “Nothing”')).toBeVisible();
  await page.getByLabel('Code or link').fill('bcd 347');
  await button(page, 'Open').click();
  await expect(page).toHaveURL(/join\/\?code=BCD347$/);
});
