import { describeCounts, explainBackupProblem, makeBackup } from '@worldcraft/core/backup';
import type { App } from '../app.ts';
import { Refused } from '../failures.ts';
import { saveBackup } from '../store/backup-file.ts';
import { STANDARD_STREAM } from '../store/own-files.ts';

export async function backup(app: App, path: string): Promise<void> {
  const { language, out, err } = app;
  const { backup: text } = app.text;
  const made = await makeBackup(app.arcade);
  if (!made.ok) {
    const message = `${explainBackupProblem(made.problem, language)} ${text.copyInstead}`;
    throw new Refused([{ ...made.problem, message }]);
  }
  const { bytes, counts, leftOut } = made.value;
  for (const place of leftOut) err.say(text.leftOut(place), { tone: 'warning' });
  if (path === STANDARD_STREAM) {
    out.raw(bytes);
    return;
  }
  const earlier = await saveBackup(app, path, bytes);
  if (app.display.mode === 'json') {
    out.json({ file: path, ...counts, leftOut, earlier: earlier ?? null });
    return;
  }
  out.say(text.written(path, describeCounts(counts, language)));
  if (earlier !== undefined) out.say(text.earlierKept(earlier), { tone: 'warning' });
}
