import type { Arcade } from '../arcade.ts';
import { isoDate } from '../kit/calendar.ts';
import { ok, refuse, type Result } from '../kit/result.ts';
import { escapeJsonControls } from '../kit/stored-text.ts';
import { isBegun } from '../match/record.ts';
import type { DocumentOf } from '../storage/collections.ts';
import { encode } from './bytes.ts';
import { verdictOn } from './checks.ts';
import { checksumOf } from './checksum.ts';
import {
  ALL_KINDS,
  BACKUP_FORMAT,
  type BackupProblem,
  collectionIn,
  type Contents,
  type Counts,
  countsOf,
  LARGEST_BACKUP,
  MARKER,
  type Section,
  SECTIONS,
} from './format.ts';
import { decksOf, heldIn } from './held.ts';

/** A backup that is ready to be saved. */
export interface BackupFile {
  /** A name to offer for it, with today's date. */
  readonly name: string;
  /** JSON in UTF-8. The same data always gives the same bytes. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly counts: Counts;
  /** Where the store has documents that are damaged, and would have spoilt the whole file. */
  readonly leftOut: readonly string[];
}

/** What `makeBackup` may leave out. */
export interface BackupOptions {
  /** Leaves out the games in which no person has done anything, such as a page deals on opening. */
  readonly onlyBegun?: boolean;
}

function fileOf(contents: Contents): Uint8Array<ArrayBuffer> | undefined {
  const stored = Object.fromEntries(
    SECTIONS.map((section) => [
      section,
      contents[section].map((document) => ({ format: ALL_KINDS[section].format, ...document })),
    ]),
  ) as Record<Section, object[]>;
  // One document a line, so that two backups can be compared with `diff`.
  const lines = SECTIONS.map((section) => ({
    section,
    all: stored[section].map((document) => escapeJsonControls(JSON.stringify(document))),
  }));
  // Measured before joining, as a string has a limit of its own.
  if (lines.flatMap(({ all }) => all).reduce((sum, line) => sum + line.length, 0) > LARGEST_BACKUP)
    return undefined;
  const sections = lines.map(
    ({ section, all }) => `"${section}":[${all.map((line) => `\n${line}`).join(',')}\n]`,
  );
  const bytes = encode(
    `{"kind":"${MARKER}","format":${BACKUP_FORMAT},"checksum":"${checksumOf(stored)}",\n${sections.join(',\n')}}\n`,
  );
  return bytes.length > LARGEST_BACKUP ? undefined : bytes;
}

/**
 * Puts all of an arcade's players, games, packs and quizzes in one file, which `readBackup` is sure to
 * accept. It takes no lock, so it works on a full or read-only disk, and while others play.
 *
 * @throws StorageError if the store cannot be read, or holds data from a newer release.
 */
export async function makeBackup(
  arcade: Arcade,
  { onlyBegun = false }: BackupOptions = {},
): Promise<Result<BackupFile, BackupProblem>> {
  const { storage } = arcade;
  const all = await heldIn(storage);
  const unfinished = onlyBegun ? all.unfinished.filter(isBegun) : all.unfinished;
  // A seat that has only been asked for has nothing to go on from.
  const seats = all.seats.filter(({ token }) => token !== null);
  const quizSeats = all['quiz-seats'].filter(({ token }) => token !== null);
  const held = {
    ...all,
    unfinished,
    seats,
    'quiz-seats': quizSeats,
    decks: decksOf(unfinished, all.decks),
  };
  const sections: Partial<Record<Section, unknown>> = {};
  const leftOut: string[] = [];
  for (const section of SECTIONS) {
    const [collection, sound] = [collectionIn(storage, section), [] as DocumentOf[Section][]];
    for (const document of held[section]) {
      const verdict = await verdictOn(section, document);
      if (verdict === 'newer') throw collection.newer(document.id);
      if (verdict === 'sound') sound.push(document);
      else leftOut.push(collection.locate(document.id));
    }
    sections[section] = sound;
  }
  const contents = sections as Contents;
  const bytes = fileOf(contents);
  if (!bytes) return refuse('backup-too-big', {});
  const name = `worldcraft-${isoDate(arcade.today())}.json`;
  return ok({ name, bytes, counts: countsOf(contents), leftOut });
}
