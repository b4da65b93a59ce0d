import { extname } from 'node:path';
import * as packs from '@worldcraft/content/packs';
import type { App } from '../app.ts';
import { UsageError } from '../failures.ts';
import { packMessages } from '../messages/pack-messages.ts';
import { findKind, type ReadingFlags } from '../screens/packs/choices.ts';
import { openPack, warnOfGuesses } from '../screens/packs/source.ts';
import { STANDARD_STREAM, writeOwnFile } from '../store/own-files.ts';

interface Warning {
  readonly code: string;
  readonly message: string;
}

function formatOf(path = ''): packs.ExportFormat | undefined {
  return packs.EXPORT_FORMATS.find((format) => extname(path).toLowerCase() === `.${format}`);
}

/** With no file it goes to standard output, and is then always CSV. */
async function write(
  app: App,
  bytes: Uint8Array,
  path = STANDARD_STREAM,
  warnings: readonly Warning[] = [],
): Promise<void> {
  const isFile = path !== STANDARD_STREAM;
  if (isFile) await writeOwnFile(path, bytes, app.text);
  app.release();
  if (app.display.mode === 'json') {
    app.out.json({
      ...(isFile ? { file: path } : { csv: Buffer.from(bytes).toString() }),
      warnings,
    });
    return;
  }
  if (isFile) app.out.say(app.text.files.written(path));
  else app.out.raw(bytes);
  if (isFile && !formatOf(path)) app.out.say(packMessages[app.language].writtenAsCsv);
  for (const { message } of warnings) app.warn(message);
}

export async function exportPack(
  app: App,
  name: string,
  path: string | undefined,
  flags: ReadingFlags,
): Promise<void> {
  const opened = await openPack(app, name, flags);
  const { language } = app;
  const pack = await app.arcade.packStore.withPictures(opened.pack);
  const exported = await packs.exportPack(pack, formatOf(path) ?? 'csv', language);
  const drafts = opened.report ? 0 : (pack.drafts?.length ?? 0);
  await write(app, exported.bytes, path, [
    ...exported.warnings.map((code) => ({
      code,
      message: packs.explainExportWarning(code, language),
    })),
    ...(drafts > 0
      ? [{ code: 'drafts-left-out', message: packMessages[language].draftsLeftOut(drafts) }]
      : []),
  ]);
  warnOfGuesses(app, opened, name);
}

export async function template(app: App, typed = 'questions', path?: string): Promise<void> {
  if (path === undefined && formatOf(typed)) return template(app, undefined, typed);
  const kind = findKind(typed);
  if (!kind) throw new UsageError(packMessages[app.language].whichKind);
  const { bytes } = await packs.packTemplate(kind, formatOf(path) ?? 'csv', app.language);
  return write(app, bytes, path);
}
