import { content } from '@worldcraft/content';
import {
  Arcade,
  clockOf,
  GAME_IDS,
  MemoryStore,
  seededRandom,
  type StoredGame,
} from '@worldcraft/core';
import { makeBackup } from '@worldcraft/core/backup';
import { playedGame } from '../coach/games.ts';

const SAMPLES_OF_EACH = 10;
const UNFINISHED_ONE_IN = 10;
const HOUR_MS = 3_600_000;

/** Whole games of every kind, to be copied into a history. */
export async function sampleGames(): Promise<StoredGame[]> {
  const games: StoredGame[] = [];
  for (let sample = 0; sample < SAMPLES_OF_EACH; sample++) {
    for (const game of GAME_IDS) {
      games.push(await playedGame({ game, language: 'en', options: {} }, 'random', `${sample}`));
    }
  }
  return games;
}

/** The backup of one player with so many games, an hour apart, a tenth of them unfinished. */
export async function backupOf(count: number, samples: readonly StoredGame[]): Promise<Uint8Array> {
  const [store, random] = [new MemoryStore(), seededRandom('history')];
  const notify = (): void => undefined;
  const arcade = new Arcade({ store, content, random, notify, clock: clockOf(globalThis) });
  const form = { cdia: 'Luisfe@=g+', birthDate: '02/08/1986', alias: 'Luisito', level: null };
  const registered = await arcade.roster.register(form);
  if (!registered.ok) throw new Error('The player was refused');
  const { player } = registered.value;
  await arcade.roster.choose(player);

  for (let index = 0; index < count; index++) {
    const sample = random.pick(samples);
    const at = new Date(Date.now() - (count - index) * HOUR_MS).toISOString();
    const open = index % UNFINISHED_ONE_IN === 0;
    const record: StoredGame = {
      ...sample,
      id: `${at.replace(/\D/g, '')}-${random.token(8)}`,
      origin: 'free',
      startedAt: at,
      endedAt: at,
      date: at.slice(0, 10),
      players: sample.players.with(0, { kind: 'person', id: player.id, name: player.alias }),
      ...(open && { entries: sample.entries.slice(0, -1), outcome: null, endedAt: null }),
    };
    await store.write(open ? 'unfinished' : 'finished', record.id, JSON.stringify(record));
  }
  const backup = await makeBackup(arcade);
  if (!backup.ok || backup.value.leftOut.length > 0) throw new Error('The history is unsound');
  return backup.value.bytes;
}
