import { expect, test } from 'vitest';
import { openArcade } from '../../test/arcade.ts';
import { makeBackup, readBackup, restoreBackup } from '../backup/index.ts';
import { readPicture } from '../questions/picture.ts';

const PNG = 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUg==';
const { id } = readPicture(PNG).value;

function packNamed(name, pictures = { [id]: PNG }) {
  const notes = { category: null, difficulty: null, explanation: null };
  const picture = { id, description: 'A heart' };
  const items = [
    { question: 'Which organ?', answers: ['Heart', 'Lung'], correct: 0, picture, ...notes },
  ];
  return { name, kind: 'questions', items, pictures };
}

test.each([
  ['data:image/svg+xml;base64,PHN2Zz48L3N2Zz4=', 'picture-format'],
  ['data:image/png;base64,PHN2Zz48L3N2Zz4=', 'picture-format'],
  ['https://example.com/heart.png', 'picture-format'],
  [`${PNG}" onload="`, 'picture-format'],
  [PNG + 'A'.repeat(1_400_000), 'picture-too-big'],
])('%#: a picture is refused with its cause', (url, code) => {
  expect(readPicture(url).problem.code).toBe(code);
});

test('a picture is stored once, and goes with the last pack that shows it', async () => {
  const { packStore } = openArcade().arcade;
  const one = (await packStore.add(packNamed('One'))).value;
  const two = (await packStore.add(packNamed('Two'))).value;
  expect(JSON.stringify(await packStore.all())).not.toContain('base64');
  await packStore.remove(one);
  expect((await packStore.withPictures(two)).pictures).toEqual({ [id]: PNG });
  await packStore.remove(two);
  expect(await packStore.picture(id)).toBeUndefined();
});

test('a game keeps its picture when the pack has gone, and so does a backup', async () => {
  const { arcade } = openArcade();
  const pack = (await arcade.packStore.add(packNamed('One'))).value;
  const session = await arcade.play({ game: 'trivia', language: 'en', pack });
  await session.drafts.enter('A');
  await arcade.packStore.remove(pack);

  const other = openArcade().arcade;
  await restoreBackup(other, (await readBackup((await makeBackup(arcade)).value.bytes)).value);
  expect(await other.packStore.picture(id)).toBe(PNG);
});

test("other bytes cannot be stored under a picture's id", async () => {
  const { packStore } = openArcade().arcade;
  await packStore.add(packNamed('One', { [id]: 'https://example.com/heart.png' }));
  expect(await packStore.picture(id)).toBeUndefined();
});

test('a backup carries packs that are all drafts, with their pictures', async () => {
  const { arcade } = openArcade();
  const { items, ...rest } = packNamed('Organs');
  const drafts = [{ place: 0, item: { ...items[0], answers: ['', 'Lung'], correct: -1 } }];
  await arcade.packStore.add({ ...rest, items: [], drafts });
  const word = { place: 0, item: { word: '4x4', category: null }, row: 2, code: 'not-a-word' };
  await arcade.packStore.add({ name: 'Cars', kind: 'words', items: [], drafts: [word] });

  const other = openArcade().arcade;
  await restoreBackup(other, (await readBackup((await makeBackup(arcade)).value.bytes)).value);
  expect((await other.packStore.find('Organs')).drafts).toEqual(drafts);
  expect((await other.packStore.find('Cars')).drafts).toEqual([word]);
  expect(await other.packStore.picture(id)).toBe(PNG);
});
