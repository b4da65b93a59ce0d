import { expect, test } from 'vitest';
import { openArcade } from '../../test/arcade.ts';
import { makeBackup, readBackup } from '../backup/index.ts';
import { readWord } from '../games/hangman/index.ts';
import { readPicture } from '../questions/picture.ts';
import { Converter } from './converter.ts';
import { changeKind } from './edits.ts';
import { readJournal } from './journal.ts';
import { PackSaver } from './pack-saver.ts';
import { BLANK_QUESTION, BLANK_WORD } from './rows.ts';

const PNG = 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUg==';
const picture = { id: readPicture(PNG).value.id, description: 'A heart' };

function asking(question, more = {}) {
  const answers = ['yes', 'no'].map((text) => ({ text, isRight: text === 'yes' }));
  return { ...BLANK_QUESTION, question, answers, ...more };
}

function adding(work, ...rows) {
  return { ...work, rows: [...work.rows, ...rows] };
}

/** A device with a saved pack of these questions. Each `tab` is another editor on it. */
async function device(...questions) {
  const { arcade, store } = openArcade();
  const defaultNames = { questions: 'Mine', words: 'My words' };
  const tab = (isLasting = true) =>
    new PackSaver({ arcade, converter: new Converter(readWord), defaultNames, isLasting });
  const saver = tab();
  const work = { ...saver.create('questions', []), rows: questions.map((each) => asking(each)) };
  if (questions.length > 0) await saver.save(work);
  const stored = async () =>
    Object.fromEntries(
      (await arcade.packStore.all()).map(({ name, items }) => [
        name,
        items.map((item) => item.question).join(),
      ]),
    );
  return { arcade, store, tab, saver, work, stored };
}

/** As it would be found after a reload. */
function journalOf(saver, work) {
  return readJournal(JSON.stringify(saver.journalOf(work, 0, true)));
}

test('an untouched pack has nothing to save, and two new ones get different names', async () => {
  const { tab, stored } = await device();
  const [one, two] = [tab(), tab()];
  const [first, second] = [one.create('questions', []), two.create('questions', [])];
  expect([one.isSaved(first), one.isSaved(adding(first, asking('a')))]).toEqual([true, false]);
  await one.save(adding(first, asking('a')));
  expect(await two.save(adding(second, asking('b')))).toEqual({ renamed: 'Mine (2)' });
  expect(await stored()).toEqual({ Mine: 'a', 'Mine (2)': 'b' });
});

test.each([
  ['', 'pack-name'],
  ['trivia', 'pack-name-built-in'],
  [' ÓTHER', 'pack-name-taken'],
])('the name %j is refused, and the rest is saved', async (name, code) => {
  const { arcade, saver, work, stored } = await device('a');
  await arcade.packStore.add({ name: 'Other', kind: 'words', items: [] });
  expect((await saver.save({ ...adding(work, asking('b')), name })).problem.code).toBe(code);
  expect(await stored()).toEqual({ Mine: 'a,b', Other: '' });
  await saver.save({ ...work, name: 'Rivers ' });
  expect(await stored()).toEqual({ Rivers: 'a', Other: '' });
});

test('a pack that has changed elsewhere is not overwritten', async () => {
  const { tab, saver, work, stored } = await device('a');
  const [other, { id }] = [tab(), saver];
  await other.save(adding(await other.open(id), asking('theirs')));
  expect(await saver.findChange()).toBe('changed');
  expect(await saver.save(adding(work, asking('mine')))).toMatchObject({ forkedFrom: id });
  await saver.save(adding(work, asking('mine'), asking('more')));
  expect(await stored()).toEqual({ Mine: 'a,theirs', 'Mine (2)': 'a,mine,more' });
});

test('a pack that was removed is stored again, with its picture', async () => {
  const { arcade, tab, saver, work } = await device('a');
  await saver.save({ ...work, rows: [asking('a', { picture })], pictures: { [picture.id]: PNG } });
  const other = tab();
  const opened = await other.open(saver.id);
  await arcade.packStore.remove(await arcade.packStore.find('Mine'));
  expect(await other.findChange()).toBe('removed');
  const reloaded = tab();
  const recovered = await reloaded.recover(journalOf(other, opened));
  expect([reloaded.isSaved(recovered), await reloaded.findChange()]).toEqual([true, 'removed']);
  await reloaded.save(recovered);
  expect((await tab().open(saver.id)).pictures).toEqual({ [picture.id]: PNG });
});

test('a removed picture leaves the store, and comes back when that is undone', async () => {
  const { store, saver, work } = await device('a');
  const rows = [asking('a', { picture }), asking('', { picture })];
  const pictured = { ...work, rows, pictures: { [picture.id]: PNG } };
  const counts = [];
  for (const each of [pictured, { ...pictured, rows: work.rows }, pictured]) {
    await saver.save(each);
    counts.push((await store.keys('pictures')).length);
  }
  expect(counts).toEqual([1, 0, 1]);
});

test('when the store is full, the journal has just what it lacks', async () => {
  const { store, tab, saver, work, stored } = await device('first', 'second', 'third');
  const rows = [work.rows[2], asking('new', { picture }), BLANK_QUESTION, work.rows[0]];
  const changed = { ...work, rows, at: 1, pictures: { [picture.id]: PNG } };
  store.changesLeft = 0;
  await expect(saver.save(changed)).rejects.toThrow('storage-full');
  const journal = journalOf(saver, changed);
  expect(JSON.stringify(journal)).not.toMatch(/first|third/);

  store.changesLeft = Infinity;
  const next = tab();
  const recovered = await next.recover(journal);
  expect([recovered, next.isSaved(recovered)]).toEqual([changed, false]);
  await next.save(recovered);
  // The first editor may still be open, and try again.
  expect(await saver.save(changed)).toEqual({});
  expect(await stored()).toEqual({ Mine: 'third,new,first' });
});

test.each([
  ['ends', Infinity],
  ['does not end', 0],
])('what is typed during a write that %s is recovered', async (_, changesLeft) => {
  const { store, tab, saver, work, stored } = await device('a');
  const written = { ...work, rows: [asking('b'), ...work.rows] };
  let journal;
  store.changesLeft = changesLeft;
  await Promise.allSettled([
    saver.save(written, () => (journal = journalOf(saver, adding(written, asking('c'))))),
  ]);
  store.changesLeft = Infinity;
  const next = tab();
  await next.save(await next.recover(journal));
  expect(await stored()).toEqual({ Mine: 'b,a,c' });
});

test('unsaved rows whose pack has changed since become a pack of their own', async () => {
  const { tab, saver, work, stored } = await device('a');
  const [saved, unsaved] = [work, adding(work, asking('left'))].map((each) =>
    journalOf(saver, each),
  );
  await saver.save(adding(work, asking('b')));
  expect(await tab().recover(saved)).toBeUndefined();
  const next = tab();
  await next.save(await next.recover(unsaved));
  expect(await stored()).toEqual({ Mine: 'a,b', 'Mine (2)': 'left' });
});

test('answers set aside outlast a reload, though no pack holds them', async () => {
  const { tab, saver, work } = await device('a');
  const typed = { ...work, rows: [changeKind(work.rows[0], 'typed', 'en')] };
  await saver.save(typed);
  const next = tab();
  const recovered = await next.recover(journalOf(saver, typed));
  expect([recovered, next.isSaved(recovered)]).toEqual([typed, true]);
});

test('where the store does not last, the journal has everything', async () => {
  const saver = (await device()).tab(false);
  const work = adding(saver.create('questions', []), asking('a'));
  await saver.save(work);
  expect(await (await device()).tab(false).recover(journalOf(saver, work))).toEqual(work);
});

test('a damaged journal is not read', () => {
  expect(['', '{"kind":"words"', '{"kind":"words"}'].map(readJournal)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('packs with nothing to play yet go in a backup', async () => {
  const { arcade, tab } = await device('');
  const saver = tab();
  await saver.save({ ...saver.create('words', []), rows: [{ ...BLANK_WORD, word: 'x' }] });
  const made = await makeBackup(arcade);
  expect((await readBackup(made.value.bytes)).value.contents.packs).toHaveLength(2);
});
