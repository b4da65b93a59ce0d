/**
 * One file for all of an arcade's players, games and packs, the same in every front end.
 *
 * @module
 */
export { type Backup, type BackupProblem, type Counts, LARGEST_BACKUP } from './format.ts';
export { type BackupFile, makeBackup } from './make.ts';
export { readBackup } from './read.ts';
export { previewRestore, type Restoration, restoreBackup } from './restore.ts';
export { describeCounts, describeRestoration, explainBackupProblem } from './messages.ts';
