import { read, utils } from '@e965/xlsx';
import type { Page } from '@playwright/test';
import { downloadBy } from './support/library.ts';
import { expect, test as base } from './support/online.ts';
import {
  accept,
  expectAnswered,
  expectLink,
  expectStage,
  goOn,
  lobbyCode,
  lobbyNames,
  managePupil,
  podium,
  stage,
} from './support/projector.ts';
import { answer, expectQuestion, expectScreen, giveName, joinQuiz } from './support/quiz.ts';
import { setUpQuiz } from './support/quiz-set-up.ts';
import { killable, withServer } from './support/server.ts';
import { button } from './support/visitor.ts';

const test = base.extend({
  server: ({ hostKey }, use) => withServer(use, { hostKey }, killable),
});

// A plain-HTTP address, as on a school's network.
test.use({ hostName: 'arcade.test' });

const PACK = `question,type,A,B,C,correct
What is the capital of Peru?,,Quito,Lima,Bogotá,B
Which are mammals?,several,Whale,Shark,Bat,"A,C"
Which planet is red?,typed,,,,Mars
What is half of seven?,number,,,,3.5
Smallest first,order,Ant,Cat,Horse,
Which pet is best?,poll,Dog,Fish,,`;

const [BEN, LATE] = ['=1+1', '<b>Cai</b>'];

function sheetsIn(bytes: Buffer): Record<string, unknown[]> {
  const sheets = Object.entries(read(bytes).Sheets);
  return Object.fromEntries(
    sheets.map(([name, sheet]) => [name, utils.sheet_to_json(sheet, { header: 1, defval: '' })]),
  );
}

test('a lesson outlasts its accidents, and ends in a sheet of marks', async ({
  newVisitor,
  server,
}) => {
  test.slow();
  const projector = await newVisitor();
  await projector.setViewportSize({ width: 1024, height: 768 });
  await setUpQuiz(projector, PACK, { fields: { 'Time to answer': 'No time limit' } });
  const link = `/j/${(await lobbyCode(projector)).replace(/\W/g, '')}`;
  async function phone(name: string): Promise<Page> {
    const page = await newVisitor();
    await page.setViewportSize({ width: 320, height: 568 });
    await joinQuiz(page, link, name);
    return page;
  }
  async function ask(number: number): Promise<void> {
    await expectStage(projector, 'reveal');
    await goOn(projector, 'standings');
    await goOn(projector, 'question', number);
  }

  const [ana, ben, joker] = [await phone('Ana'), await phone(BEN), await phone('Joker')];
  await expect(lobbyNames(projector)).toHaveCount(3);
  await goOn(projector, 'question', 1);
  await answer(ana, 'Lima');
  await answer(ben, 'Quito');
  await answer(joker, 'Lima');

  await test.step('one pupil is removed, and another comes late', async () => {
    await managePupil(projector, 'Joker', 'remove');
    await expectScreen(joker, 'removed');
    await ask(2);
  });
  const cai = await newVisitor();
  await cai.goto(link);
  await giveName(cai, 'ÁNA');
  await expect(cai.getByText('has that name already')).toBeVisible();
  await giveName(cai, LATE);
  await answer(cai, ['Whale', 'Bat']);
  await answer(ana, ['Whale', 'Bat']);

  await test.step('a phone that drops is waited for, and comes back to its place', async () => {
    await ben.goto('about:blank');
    await expectAnswered(projector, 2);
    await expectStage(projector, 'question', 2);
    await ben.goto(link);
    await answer(ben, ['Whale']);
  });

  await test.step("the host's reload loses nothing", async () => {
    await ask(3);
    await answer(ana, 'MARS!');
    await projector.reload();
    await expectAnswered(projector, 1);
    await answer(ben, '<i>=2+2</i>');
    await answer(cai, 'Marte');
    await expect(stage(projector).getByText('<i>=2+2</i>')).toBeVisible();
    await accept(projector, 'Marte');
  });

  await test.step('nor does a killed server', async () => {
    await ask(4);
    await answer(ben, '3,5');
    await server.stop();
    await expectLink(projector, 'lost');
    await server.start();
    await expectLink(projector, 'connected');
    await expectAnswered(projector, 1);
    await answer(ana, '3.5');
    await answer(cai, '4');
  });

  await ask(5);
  await answer(ana, ['Ant', 'Cat', 'Horse']);
  await answer(ben, ['Horse', 'Cat', 'Ant']);
  await expectQuestion(cai, 5);
  await goOn(projector, 'reveal');
  await ask(6);
  for (const page of [ana, ben, cai]) await answer(page, page === ben ? 'Fish' : 'Dog');
  await expectStage(projector, 'reveal');
  await goOn(projector, 'over');
  for (const [index, name] of ['Ana', LATE, BEN].entries())
    await expect(podium(projector, (index + 1) as 1 | 2 | 3)).toHaveText(name);
  await expect(cai.getByText('2 of 5 right')).toBeVisible();

  await projector.locator('a[href*="quiz/report"]').first().click();
  const { Marks, Answers } = sheetsIn(
    (await downloadBy(button(projector, 'Download: Excel'))).bytes,
  );
  expect(Marks?.slice(1)).toEqual([
    [LATE, 40, 2, 5, 2000, '', 1, 1, 0, '', ''],
    [BEN, 20, 1, 5, 1000, 0, 0, 0, 1, 0, ''],
    ['Ana', 100, 5, 5, 5000, 1, 1, 1, 1, 1, ''],
  ]);
  expect(Answers?.slice(1)).toEqual([
    [LATE, '', 'Whale, Bat', 'Marte', '4', '', 'Dog'],
    [BEN, 'Quito', 'Whale', '<i>=2+2</i>', '3,5', 'Horse, Cat, Ant', 'Fish'],
    ['Ana', 'Lima', 'Whale, Bat', 'MARS!', '3.5', 'Ant, Cat, Horse', 'Dog'],
  ]);

  await test.step('a phone with its mark does not miss the server', async () => {
    const retry = cai.waitForEvent('requestfailed');
    await server.stop();
    await retry;
    await expect(cai.getByText('2 of 5 right')).toBeVisible();
    await expect(cai.getByText('Connection lost')).toBeHidden();
  });
});
