import { span } from '@worldcraft/ascii-render';
import { content } from '@worldcraft/content';
import {
  builtInPack,
  categoriesOf,
  explainPackName,
  fold,
  gameFor,
  type Pack,
} from '@worldcraft/core';
import { wordDifficulty } from '@worldcraft/core/games/hangman';
import type { App } from '../app.ts';
import { quoted, Refused, UsageError } from '../failures.ts';
import { messages } from '../messages/index.ts';
import { columns } from '../screens/columns.ts';
import { confirm } from '../screens/confirm.ts';
import { packPreview, skippedLines } from '../screens/pack-preview.ts';
import {
  builtInKind,
  type OpenPack,
  openPack,
  PACK_KINDS,
  packFromFile,
} from '../screens/pack-source.ts';
import { writeOwnFile } from '../store/own-files.ts';
import { unlessInputEnds } from '../terminal/inbox.ts';

const PREVIEWED = { questions: 3, words: 10 };

export interface RemoveFlags {
  readonly yes?: boolean;
}

export interface AddFlags extends RemoveFlags {
  readonly name?: string;
  readonly replace?: boolean;
}

function packJson(pack: Pack): object {
  return {
    name: pack.name,
    kind: pack.kind,
    count: pack.items.length,
    categories: categoriesOf(pack),
    builtIn: builtInKind(pack.name) !== undefined,
  };
}

function print(app: App, pack: OpenPack, most?: number): void {
  if (app.display.mode === 'json')
    app.out.json({ kind: pack.kind, items: pack.items, skipped: pack.skipped });
  else app.out.lines(packPreview(app, pack, most));
}

/** Asks before a pack is lost, if a person is at the terminal. A script is never asked. */
async function confirmLoss(
  app: App,
  pack: Pack,
  { yes }: RemoveFlags,
  text: Parameters<typeof confirm>[1],
): Promise<void> {
  if (yes || app.display.mode === 'json' || !process.stdin.isTTY || !process.stdout.isTTY) return;
  const confirmed = await unlessInputEnds(confirm(app, text));
  app.release();
  if (!confirmed) throw Refused.because('not-confirmed', app.text.packs.unchanged(pack.name));
}

async function writeCsv(app: App, csv: string, path: string | undefined): Promise<void> {
  if (path !== undefined) await writeOwnFile(path, csv, app.text);
  if (app.display.mode === 'json') app.out.json(path === undefined ? { csv } : { file: path });
  else if (path === undefined) app.out.raw(csv);
  else app.out.say(app.text.files.written(path));
}

export async function list(app: App): Promise<void> {
  const { packs: text } = app.text;
  const builtIn = await Promise.all(
    PACK_KINDS.map((kind) => builtInPack(kind, content, app.language)),
  );
  const packs = [...builtIn, ...(await app.arcade.packStore.all())];
  if (app.display.mode === 'json') {
    app.out.json(packs.map(packJson));
    return;
  }
  const rows = packs.map((pack) =>
    [
      pack.name,
      text.size[pack.kind](pack.items.length),
      builtIn.includes(pack) ? text.builtIn : text.own,
    ].map((fact) => [span(fact)]),
  );
  app.out.lines(columns(text.headings, rows, app.out.width));
}

export async function check(app: App, path: string): Promise<void> {
  const pack = await packFromFile(app, path);
  print(app, pack, PREVIEWED[pack.kind]);
}

export async function show(app: App, name: string): Promise<void> {
  const pack = await openPack(app, name);
  // Only a built-in word is known to be in the language of the menu.
  const rated = pack.kind === 'words' && builtInKind(name);
  print(
    app,
    rated
      ? {
          ...pack,
          items: pack.items.map((item) => ({
            ...item,
            difficulty: wordDifficulty(item.word, app.language),
          })),
        }
      : pack,
  );
}

export async function add(app: App, path: string, flags: AddFlags): Promise<void> {
  const { packStore } = app.arcade;
  const read = await packFromFile(app, path);
  // A file called words.txt or trivia.csv would otherwise be refused for its built-in name.
  const fromFile = builtInKind(read.name) ? `${read.name}-2` : read.name;
  const named = { ...read, name: flags.name ?? fromFile };
  const old = flags.replace ? await packStore.find(named.name) : undefined;
  if (old) {
    await confirmLoss(app, old, flags, () => ({
      title: app.text.packs.replace,
      question: app.text.packs.replaceQuestion(old, named),
    }));
  }
  const kept = await packStore.add(named, { replace: flags.replace });
  const { packs } = app.text;
  if (!kept.ok) {
    const advice = kept.problem.code === 'pack-name-taken' ? packs.renameOrReplace : packs.rename;
    throw new Refused([
      { ...kept.problem, message: `${explainPackName(kept.problem, app.language)} ${advice}` },
    ]);
  }
  const pack = kept.value;
  if (app.display.mode === 'json') {
    app.out.json({ ...packJson(pack), skipped: read.skipped });
    return;
  }
  app.out.lines(skippedLines(app, read));
  app.out.say(packs.added(pack.name, packs.size[pack.kind](pack.items.length), gameFor(pack.kind)));
}

export async function remove(app: App, name: string, flags: RemoveFlags): Promise<void> {
  const { packs } = app.text;
  if (builtInKind(name)) throw Refused.because('pack-built-in', packs.cannotRemove);
  const pack = await app.arcade.packStore.find(name);
  if (!pack) throw Refused.because('pack-unknown', packs.unknown(quoted(name)));
  await confirmLoss(app, pack, flags, () => ({
    title: app.text.packs.remove,
    question: app.text.packs.removeQuestion(pack),
  }));
  await app.arcade.packStore.remove(pack);
  if (app.display.mode === 'json') app.out.json(packJson(pack));
  else app.out.say(app.text.packs.removed(pack.name));
}

export async function exportPack(app: App, name: string, path: string | undefined): Promise<void> {
  const packs = await import('@worldcraft/content/packs');
  const { bytes } = await packs.exportPack(await openPack(app, name), 'csv', app.language);
  await writeCsv(app, Buffer.from(bytes).toString(), path);
}

export async function template(
  app: App,
  typed: string | undefined,
  path: string | undefined,
): Promise<void> {
  const kind = PACK_KINDS.find((each) =>
    Object.values(messages).some(({ packs }) => packs.kinds[each] === fold(typed ?? 'questions')),
  );
  if (!kind) throw new UsageError(app.text.packs.whichKind);
  const { packTemplate } = await import('@worldcraft/content/packs');
  const { bytes } = await packTemplate(kind, 'csv', app.language);
  await writeCsv(app, Buffer.from(bytes).toString(), path);
}
