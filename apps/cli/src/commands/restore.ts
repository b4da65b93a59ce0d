import { wrap } from '@worldcraft/ascii-render';
import {
  askAboutMatch,
  type Backup,
  backupMessages,
  type BackupProblem,
  describeMatches,
  describeRestoration,
  explainBackupProblem,
  LARGEST_BACKUP,
  playersNamed,
  previewRestore,
  type ProgressListener,
  readBackup,
  type Restoration,
  restoreBackup,
} from '@worldcraft/core/backup';
import type { App } from '../app.ts';
import { quoted, Refused } from '../failures.ts';
import { readOwnFile, readWithin, STANDARD_STREAM } from '../store/own-files.ts';
import { unlessInputEnds } from '../terminal/inbox.ts';
import { ProgressBar } from '../terminal/progress-bar.ts';

export interface RestoreFlags {
  readonly dryRun?: boolean;
  readonly join?: readonly string[];
  readonly keepApart?: boolean;
}

function unchanged({ language }: App, why: string): string {
  return `${why} ${backupMessages[language].unchanged}`;
}

function refused(app: App, problem: BackupProblem): Refused {
  const message = unchanged(app, explainBackupProblem(problem, app.language));
  return new Refused([{ ...problem, message }]);
}

function idsOf(app: App, backup: Backup, names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const players = playersNamed(backup, name);
    if (players.length > 0) return players.map(({ id }) => id);
    const why = app.text.backup.notInBackup(quoted(name));
    throw Refused.because('player-unknown', unchanged(app, why));
  });
}

/** Asks about each player who may be someone here, and returns the ids of all who are to join. */
async function askWhoJoins(app: App, backup: Backup, given: string[]): Promise<string[]> {
  // Nobody can be in doubt, and a preview would read the whole history for nothing.
  if ((await app.arcade.roster.all()).length === 0) return given;
  const { matches = [] } = await previewRestore(app.arcade, backup, { join: given });
  const join = [...given];
  for (const match of matches.filter(({ joined }) => !joined)) {
    const answer = (await app.dialog()).choose(() => ({
      title: app.text.backup.restoreTitle,
      body: ({ width }) => wrap(askAboutMatch(match, app.language), width, { bold: true }),
      items: [
        { value: false, label: backupMessages[app.language].twoPeople, names: ['no', 'n'] },
        {
          value: true,
          label: backupMessages[app.language].onePerson,
          names: ['yes', 'y', 'si', 's'],
        },
      ],
    }));
    const isOnePerson = await unlessInputEnds(answer);
    if (isOnePerson === undefined)
      throw Refused.because('not-confirmed', unchanged(app, app.text.backup.cancelled));
    if (isOnePerson) join.push(match.inBackup.id);
  }
  app.release();
  return join;
}

async function withProgressBar<T>(
  app: App,
  label: string,
  work: (onProgress: ProgressListener) => Promise<T>,
): Promise<T> {
  const bar = new ProgressBar(app);
  try {
    return await work((done) => bar.show(done, label));
  } finally {
    bar.clear();
  }
}

function restorationJson({ matches, ...rest }: Restoration): object {
  return {
    ...rest,
    matches: matches?.map((match) => ({
      ...match,
      inBackup: match.inBackup.alias,
      here: match.here.alias,
    })),
  };
}

export async function restore(app: App, path: string, flags: RestoreFlags): Promise<void> {
  const { dryRun = false, keepApart = false } = flags;
  const isPiped = path === STANDARD_STREAM;
  const bytes = await (isPiped
    ? readWithin(process.stdin, LARGEST_BACKUP)
    : readOwnFile(path, LARGEST_BACKUP, app.text));
  if (!bytes) throw refused(app, { code: 'backup-too-big', params: {} });
  const { checking, restoring } = backupMessages[app.language];
  const backup = await withProgressBar(app, checking, (onProgress) =>
    readBackup(bytes, { onProgress }),
  );
  if (!backup.ok) throw refused(app, backup.problem);

  const isJson = app.display.mode === 'json';
  const asks = process.stdin.isTTY && !isPiped && !isJson && !dryRun && !keepApart;
  const given = idsOf(app, backup.value, flags.join ?? []);
  const join = asks ? await askWhoJoins(app, backup.value, given) : given;
  const run = dryRun ? previewRestore : restoreBackup;
  const restoration = await withProgressBar(app, restoring, (onProgress) =>
    run(app.arcade, backup.value, { join, onProgress: (done) => void onProgress(done) }),
  );
  if (isJson) {
    app.out.json(restorationJson(restoration));
    return;
  }
  app.out.say(describeRestoration(restoration, app.language, { preview: dryRun }));
  for (const sentence of describeMatches(restoration, app.language)) app.out.say(sentence);
  const { howToJoin, howToJoinLater } = app.text.backup;
  for (const { joined, inBackup } of restoration.matches ?? []) {
    if (!joined && !asks && !keepApart)
      app.out.say((dryRun ? howToJoin : howToJoinLater)(JSON.stringify(inBackup.alias)));
  }
}
