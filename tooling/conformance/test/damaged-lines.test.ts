// Sound lines with something cut, repeated or put in, which get further into a parser than noise.
import { content } from '@worldcraft/content';
import { GAME_IDS, LANGUAGES, Narrator, seededRandom } from '@worldcraft/core';
import {
  ARENA_GAMES,
  type Contestant,
  explainForfeit,
  playArena,
  ProtocolBot,
} from '@worldcraft/core/arena';
import { explainSolveProblem, solve } from '@worldcraft/core/coach';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OBEYED, textDamage } from './damage.ts';
import { knowledgeOf } from './knowledge.ts';
import { dealt, tables } from './tables.ts';

const SETTINGS = { seed: 2022, numRuns: 60, endOnFailure: true };

/** One game in the arena for our own bot, spoken to through a wire that may tamper. */
async function bout(game: (typeof ARENA_GAMES)[number], wire: (bot: ProtocolBot) => Contestant) {
  const seed = 'damaged';
  const bot = new ProtocolBot({ difficulty: 'normal', seed, content, language: 'en' });
  const request = { game, games: 1, seed, content, language: 'en' } as const;
  for await (const result of playArena(request, wire(bot))) return result;
  throw new Error('No game was played');
}

test.each(GAME_IDS)('%s: a damaged move is played, or else explained', async (id) => {
  const damages = fc.array(textDamage, { minLength: 10 });
  const property = fc.asyncProperty(tables(id), damages, async (table, all) => {
    const { match, random } = await dealt(id, table);
    const narrator = new Narrator({ module: match.module, players: [] }, table.language);
    for (const damage of all) {
      const [seat] = match.toAct;
      if (seat === undefined) return;
      const sound = knowledgeOf(id).candidate(match.view(seat), random);
      const played = match.play(seat, damage(sound), random);
      expect(
        played.ok ? JSON.stringify(played.value) : narrator.explain(played.problem),
      ).not.toMatch(OBEYED);
      if (!played.ok) match.play(seat, sound, random);
    }
  });
  await fc.assert(property, SETTINGS);
});

test.each(ARENA_GAMES)(
  '%s: the bot answers each damaged line with one clean line',
  async (game) => {
    const said: string[] = [];
    await bout(game, (bot) => ({ answer: (line) => (said.push(line), bot.answer(line)) }));
    const script = said.slice(0, 20);
    const damages = fc.array(fc.tuple(fc.nat(script.length - 1), textDamage), { minLength: 1 });
    const property = fc.asyncProperty(
      damages,
      fc.constantFrom(...LANGUAGES),
      async (all, language) => {
        const bot = new ProtocolBot({ difficulty: 'normal', seed: 'damaged', content, language });
        for (const [index, line] of [...script, 'place', ...said.slice(-1)].entries()) {
          const damaged = all
            .filter(([place]) => place === index)
            .map(([, damage]) => damage(line));
          for (const each of [...damaged, line]) {
            const answer = await bot.answer(each);
            expect(answer).toMatch(/^\w/);
            expect(answer).not.toMatch(OBEYED);
          }
        }
      },
    );
    await fc.assert(property, SETTINGS);
  },
);

test.each(ARENA_GAMES)("%s: a bot's damaged answer is played, or else forfeits", async (game) => {
  let forfeits = 0;
  const property = fc.asyncProperty(fc.nat(8), textDamage, async (place, damage) => {
    let count = 0;
    const { score, forfeit } = await bout(game, (bot) => ({
      async answer(line) {
        const answer = await bot.answer(line);
        return count++ === place ? damage(answer) : answer;
      },
    }));
    expect(Number.isFinite(score)).toBe(true);
    if (!forfeit) return;
    forfeits++;
    for (const language of LANGUAGES) expect(explainForfeit(forfeit, language)).toMatch(/\p{L}/u);
  });
  await fc.assert(property, SETTINGS);
  expect(forfeits).toBeGreaterThan(0);
});

test.each([
  ['mastermind', ['1122=1,0', '1344=0,1']],
  ['hangman', ['_____', 'e=___e_', 'z=no']],
  ['battleship', ['B4=miss', 'A1=hit', 'A2=sunk patrol']],
] as const)('%s: damaged clues get advice, or else a reason', async (game, sound) => {
  const request = { game, content, language: 'en' } as const;
  expect(await solve({ ...request, clues: sound })).toMatchObject({ ok: true });
  const random = seededRandom(game);
  const property = fc.asyncProperty(textDamage, async (damage) => {
    const place = random.below(sound.length);
    const clues = sound.map((clue, index) => (index === place ? damage(clue) : clue));
    const answer = await solve({ ...request, clues });
    const told = answer.ok
      ? answer.value.text.en.join(' ')
      : explainSolveProblem(answer.problem, 'en');
    expect(told).toMatch(/\p{L}/u);
    expect(told).not.toMatch(OBEYED);
  });
  await fc.assert(property, SETTINGS);
});
