import { content } from '@worldcraft/content';
import {
  type Content,
  DIFFICULTIES,
  type Difficulty,
  GAME_IDS,
  type GameId,
  type Language,
  LANGUAGES,
  listingOf,
  loadGame,
  Match,
  type Option,
  type Options,
  type OptionValue,
  type Question,
  type Random,
  readOptions,
  type Result,
  type Seat,
  seededRandom,
} from '@worldcraft/core';
import type { AnyQuestion } from '@worldcraft/core/questions';
import fc from 'fast-check';
import { knowledgeOf } from './knowledge.ts';

/** Keeps a match of "first to 1000" out of the suite. */
const LARGEST_NUMBER = 20;
const MOST_ENTRIES = 500;
const MOST_TRIES = 5000;

const modules = await Promise.all(GAME_IDS.map(loadGame));
export const HINTED_GAMES = GAME_IDS.filter((_, index) => modules[index]?.game.hints);

/** Each game, and each that can be a duel once more as one. */
export const FORMS = GAME_IDS.flatMap((id) => [
  { name: id as string, id, duel: false },
  ...(listingOf(id).duel ? [{ name: `${id} duel`, id, duel: true }] : []),
]);

export interface Table {
  /** Deals a game for one to two people, the second with a language and options of their own. */
  duel?: boolean;
  options: Options;
  /** `null` for two people, or for one alone. */
  computer: Difficulty | null;
  language: Language;
  seed: string;
}

export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.problem)}`);
  return result.value;
}

export function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

function valuesOf(option: Option): fc.Arbitrary<OptionValue> {
  switch (option.kind) {
    case 'switch':
      return fc.boolean();
    case 'choice':
      return fc.constantFrom(...Object.keys(option.choices));
    case 'list':
      return fc.subarray(Object.keys(option.choices), { maxLength: 2 });
    case 'number': {
      const max = Math.min(option.max, LARGEST_NUMBER);
      return fc.oneof(fc.constantFrom(option.initial, max), fc.integer({ min: option.min, max }));
    }
  }
}

/** Any way of setting the game up, made from its own schema. */
export function tables(id: GameId, fixed: Partial<Table> = {}): fc.Arbitrary<Table> {
  const { options: schema, seats, duel } = listingOf(id);
  const fields = Object.entries(schema.fields)
    .filter(([name]) => !(fixed.duel && duel?.unused.includes(name)))
    .map(([name, option]) => [name, valuesOf(option)] as const);
  return fc
    .record({
      options: fc
        .record(Object.fromEntries(fields))
        .filter((given) => readOptions(schema, given).ok),
      computer: fc.constantFrom(null, ...(seats > 1 ? DIFFICULTIES : [])),
      language: fc.constantFrom(...LANGUAGES),
      seed: fc.nat().map(String),
    })
    .map((table) => ({ ...table, ...fixed }));
}

/** A built-in question turned into each kind in turn. */
function ofSomeKind({ correct, ...question }: Question, index: number): AnyQuestion {
  const keys = [
    { correct },
    { type: 'several', correct: [0, 2], question: `${question.question}\n  $2x + 1$` },
    { type: 'typed', answers: ['C'], exact: false, picture: { id: 'a', description: 'A map' } },
    { type: 'number', answers: ['2'], tolerance: 0.5 },
    { type: 'order', correct: [...question.answers.keys()] },
    { type: 'poll' },
  ] as const;
  return { ...question, ...keys[index % keys.length] } as AnyQuestion;
}

/** As a teacher's pack: small, as a practice goes through it all, with clues and every kind. */
export const few = {
  questions: async (...asked) => (await content.questions(...asked)).slice(0, 14).map(ofSomeKind),
  words: async (...asked) =>
    (await content.words(...asked))
      .slice(0, 3)
      .map((word, index) => (index === 1 ? word : { ...word, clue: `Clue number ${index}` })),
} as Content;

/** What the second seat of a duel chooses for itself. */
function rivalSide(id: GameId, options: Options, seed: string) {
  const [chosen] = fc.sample(tables(id), { seed: seededRandom(seed).below(1e9), numRuns: 1 });
  const own = Object.entries(chosen?.options ?? {}).filter(([name]) =>
    listingOf(id).duel?.own.includes(name),
  );
  return {
    options: { ...options, ...Object.fromEntries(own) },
    language: chosen?.language ?? 'en',
  };
}

export async function dealt(id: GameId, { options: given, computer, language, seed, duel }: Table) {
  const module = await loadGame(id);
  const options = unwrap(readOptions(module.game.options, given));
  const random = seededRandom(seed);
  const chance = { random, content: options.practice || Number(seed) % 2 === 1 ? few : content };
  const deal = await (duel
    ? module.dealer.duel?.([{ options, language }, rivalSide(id, options, seed)], chance)
    : module.dealer.deal(options, { ...chance, language, computer }));
  return { match: new Match(module, options, deal), random };
}

/** Checks something of a freshly dealt match, at many tables. Always the same ones. */
export async function atEveryTable(
  id: GameId,
  check: (match: Match, random: Random) => void | Promise<void>,
  { runs = 20, ...fixed }: Partial<Table> & { runs?: number } = {},
) {
  const property = fc.asyncProperty(tables(id, fixed), async (table) => {
    const { match, random } = await dealt(id, table);
    await check(match, random);
  });
  await fc.assert(property, { seed: 2022, numRuns: runs, endOnFailure: true });
}

/** Plays some legal move for a seat, and returns it in notation. */
export function playAny(id: GameId, match: Match, seat: Seat, random: Random): string {
  const view = match.view(seat);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const played = match.play(seat, knowledgeOf(id).candidate(view, random), random);
    if (played.ok && played.value.kind === 'move') return played.value.move;
  }
  throw new Error(`No legal move from ${JSON.stringify(view)}`);
}

/** Makes an entry for a seat: mostly a move, now and then a time-out or an undo if there can be one. */
function act(id: GameId, match: Match, seat: Seat, random: Random) {
  const kind = random.pick(['timeout', 'undo'] as const);
  if (random.below(6) > 0 || !match.enter({ kind, seat }).ok) playAny(id, match, seat, random);
}

/** Plays to the end at random, stopping before each entry to give the seat that will make it. */
export function* turns(id: GameId, match: Match, random: Random): Generator<Seat> {
  while (!match.outcome) {
    if (match.entries.length > MOST_ENTRIES) throw new Error('The game does not end');
    const seat = random.pick(match.toAct);
    yield seat;
    act(id, match, seat, random);
  }
}

export function seatsOf(match: Match): Seat[] {
  return match.seats > 1 ? [0, 1] : [0];
}
