import {
  type BackupProblem,
  describeRestoration,
  explainBackupProblem,
  LARGEST_BACKUP,
  previewRestore,
  readBackup,
  restoreBackup,
} from '@worldcraft/core/backup';
import type { App } from '../app.ts';
import { Refused } from '../failures.ts';
import { readOwnFile, readWithin, STANDARD_STREAM } from '../store/own-files.ts';

export interface RestoreFlags {
  readonly dryRun?: boolean;
}

function refused({ language, text }: App, problem: BackupProblem): Refused {
  const message = `${explainBackupProblem(problem, language)} ${text.backup.unchanged}`;
  return new Refused([{ ...problem, message }]);
}

export async function restore(app: App, path: string, { dryRun }: RestoreFlags): Promise<void> {
  const bytes = await (path === STANDARD_STREAM
    ? readWithin(process.stdin, LARGEST_BACKUP)
    : readOwnFile(path, LARGEST_BACKUP, app.text));
  if (!bytes) throw refused(app, { code: 'backup-too-big', params: {} });
  const backup = await readBackup(bytes);
  if (!backup.ok) throw refused(app, backup.problem);
  const restoration = await (dryRun ? previewRestore : restoreBackup)(app.arcade, backup.value);
  if (app.display.mode === 'json') app.out.json(restoration);
  else app.out.say(describeRestoration(restoration, app.language, { preview: dryRun }));
}
