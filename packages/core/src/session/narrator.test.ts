import { expect, test } from 'vitest';
import { FIRST_WINS, ME_FIRST, openArcade, play, resign, TWO_PEOPLE } from '../../test/arcade.ts';
import { Narrator } from './narrator.ts';

test.each([
  ['en', 'computer', ['You', 'Computer']],
  ['es', 'computer', ['Tú', 'Máquina']],
  ['en', 'human', ['Player 1', 'Player 2']],
] as const)('names nameless seats in %s against a %s', async (language, rival, names) => {
  expect(new Narrator(await openArcade().start({ rival }), language).names).toEqual(names);
});

test('between two people, says whose turn it is and who won', async () => {
  const { start, guest } = openArcade();
  const session = await start({ ...TWO_PEOPLE, player: await guest('Ana') });
  const narrator = new Narrator(session, 'en');
  expect(narrator.status(session.snapshot, undefined)).toBe('Ana: Choose a cell for your X (1-9).');
  expect(narrator.status(await play(session, ...FIRST_WINS), undefined)).toBe('Ana wins!');
});

test('tells one log in either language', async () => {
  const session = await openArcade().start(ME_FIRST);
  const { log } = await resign(session);
  const told = (language: 'es' | 'en') =>
    log.map((each) => new Narrator(session, language).tell(each));
  expect([told('en'), told('es')]).toEqual([['You: resigned.'], ['Tú: partida abandonada.']]);
});

test('names nobody in a game for one, and adds its epilogue', async () => {
  const session = await openArcade().start({ game: 'trivia' });
  const narrator = new Narrator(session, 'en');
  const over = await resign(session);
  expect(over.log.map((each) => narrator.tell(each))).toEqual(['Resigned.']);
  expect(narrator.status(over, undefined)).toBe('You lose. You got 0 of 10 right.');
});

test('announces a hand-over', async () => {
  const session = await openArcade().start({ game: 'rps', rival: 'human' });
  const status = new Narrator(session, 'en').status(await play(session, 'rock'), undefined);
  expect(status).toBe('Over to Player 2. No peeking!');
});

test("explains the match's problems and the game's own", async () => {
  const narrator = new Narrator(await openArcade().start(ME_FIRST), 'en');
  expect(narrator.explain({ code: 'too-long', params: { max: 7 } })).toContain('7 characters');
  expect(narrator.explain({ code: 'not-a-cell', params: {} })).toContain('1 to 9');
});

test('with no name before it, a Spanish exclamation has its capital', async () => {
  const pack = { name: 'Zoo', kind: 'words', items: [{ word: 'oso', category: null }] } as const;
  const session = await openArcade().start({ game: 'hangman', pack, options: { practice: true } });
  const { log } = await play(session, 's');
  expect(log.map((each) => new Narrator(session, 'es').tell(each))).toEqual(['¡La S sí está!']);
});
