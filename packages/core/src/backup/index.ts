/**
 * One file for all of an arcade's players, games, packs and quizzes, the same in every front end.
 *
 * @module
 */
export {
  type Backup,
  type BackupProblem,
  LARGEST_BACKUP,
  type ProgressListener,
} from './format.ts';
export { type BackupFile, type BackupOptions, makeBackup } from './make.ts';
export { playersNamed } from './match-players.ts';
export { readBackup } from './read.ts';
export { previewRestore, type Restoration, restoreBackup, type RestoreOptions } from './restore.ts';
export {
  askAboutMatch,
  backupMessages,
  describeCounts,
  describeMatches,
  describeRestoration,
  explainBackupProblem,
} from './messages.ts';
