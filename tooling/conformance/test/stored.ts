// The fixtures are what releases wrote to people's disks. Add a folder for each new format and a file
// for each new game, and never edit or regenerate an old one.
import { GAME_IDS, type GameId, type StoredGame } from '@worldcraft/core';

interface Format {
  format: number;
  /** The games that were ever stored in it. Fix the list when a newer format takes over. */
  games: readonly GameId[];
  kinds: string[];
  origins: string[];
}

export const RELEASED_FORMATS: Format[] = [
  {
    format: 1,
    games: ['trivia', 'tic-tac-toe', 'hangman', 'rps', 'battleship', 'mastermind'],
    kinds: ['move', 'resign', 'timeout', 'undo'],
    origins: ['free', 'seed'],
  },
  {
    format: 2,
    games: ['trivia', 'tic-tac-toe', 'hangman', 'rps', 'battleship', 'mastermind'],
    kinds: ['move', 'resign', 'timeout', 'undo', 'hint'],
    origins: ['daily', 'link'],
  },
  {
    format: 3,
    games: GAME_IDS,
    kinds: ['move', 'resign', 'timeout', 'undo', 'hint'],
    origins: ['free', 'pack'],
  },
];

export async function fixtures(format: number, id: GameId): Promise<StoredGame[]> {
  return (await import(`./fixtures/format-${format}/${id}.json`)).default;
}

/** A stored game of the latest format, for a test to put its own match into. */
export async function anyStored(id: GameId): Promise<StoredGame> {
  const [record] = await fixtures(Math.max(...RELEASED_FORMATS.map(({ format }) => format)), id);
  if (!record) throw new Error(`There is no stored game of ${id}`);
  return record;
}
