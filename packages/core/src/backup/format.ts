import type { Problem } from '../kit/result.ts';
import { type DocumentOf, KINDS } from '../storage/collections.ts';
import { type DocumentKind, Documents, type Storage } from '../storage/documents.ts';
import { quizKind } from '../storage/quiz.ts';
import { quizSeatKind } from '../storage/quiz-seat.ts';
import { isUnfinished, seatKind } from '../storage/seat.ts';
import type { Collection } from '../storage/store.ts';
import type { Replays } from '../storage/update-summary.ts';

export const MARKER = 'worldcraft-backup';
/** Format 2 added the checksum and the decks, and format 3 the unkept packs, pictures, seats and quizzes. */
export const BACKUP_FORMAT = 3;

/** The most bytes that a backup may have. Check a file's size against it before reading the file. */
export const LARGEST_BACKUP = 200 * 1024 * 1024;

/**
 * The collections that a backup holds. Summaries are worked out afresh. A game moves from `unfinished`
 * or `seats` to `finished` and a player comes before their games, so reading in this order misses neither.
 */
export const SECTIONS = [
  'settings',
  'unfinished',
  'seats',
  'quiz-seats',
  'decks',
  'finished',
  'reviews',
  'players',
  'preferences',
  'packs',
  'unkept',
  'quizzes',
  'pictures',
] as const;

export type Section = (typeof SECTIONS)[number];
export type Contents = { readonly [S in Section]: readonly DocumentOf[S][] };

export const ALL_KINDS: { readonly [S in Collection]: DocumentKind<DocumentOf[S]> } = {
  ...KINDS,
  quizzes: quizKind,
  'quiz-seats': quizSeatKind,
  seats: seatKind,
};

export function collectionIn<S extends Collection>(
  storage: Storage,
  collection: S,
): Documents<DocumentOf[S]> {
  return new Documents(storage, ALL_KINDS[collection]);
}

/** How much a backup holds, or how much of it was new. */
export interface Counts {
  readonly players: number;
  readonly finished: number;
  /** Those online too, and quizzes that a player has yet to finish. */
  readonly unfinished: number;
  readonly packs: number;
  /** The quizzes that the device has hosted. */
  readonly reports: number;
}

/** A backup that has passed every check. Only `readBackup` makes one. */
export interface Backup {
  readonly counts: Counts;
  /** @internal */
  readonly contents: Contents;
  /** @internal Kept from the check of each game, so that a restore need not replay it again. */
  readonly replays: Replays;
}

/** Told how much of some long work is done, from 0 to 1. The work waits for what it returns. */
export type ProgressListener = (done: number) => Promise<void> | void;

/** Why a backup was refused. `item` counts from 1. */
export type BackupProblem =
  | Problem<'backup-too-big'>
  | Problem<'backup-foreign'>
  | Problem<'backup-unreadable', { cause?: 'checksum' }>
  | Problem<'backup-newer'>
  | Problem<'backup-damaged', { section: Section; item: number }>;

export function countsOf(contents: Contents): Counts {
  const { players, finished, unfinished, seats, packs, quizzes } = contents;
  const unanswered = contents['quiz-seats'].filter(({ done }) => !done);
  return {
    players: players.length,
    finished: finished.length,
    unfinished: unfinished.length + seats.filter(isUnfinished).length + unanswered.length,
    packs: packs.length,
    reports: quizzes.length,
  };
}
