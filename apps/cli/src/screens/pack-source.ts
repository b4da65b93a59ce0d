import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { content } from '@worldcraft/content';
import type { Skipped } from '@worldcraft/content/packs';
import {
  BUILT_IN_PACKS,
  builtInPack,
  categoriesOf,
  fold,
  type GameId,
  gameFor,
  listingOf,
  filterPack,
  type Pack,
  type PlayRequest,
} from '@worldcraft/core';
import type { App } from '../app.ts';
import { quoted, Refused, UsageError } from '../failures.ts';
import { readOwnFile } from '../store/own-files.ts';

export interface SkippedRow extends Pick<Skipped, 'row' | 'code'> {
  readonly message: string;
}

/** A pack, with the rows of its file that could not be used. */
export type OpenPack = Pack & { readonly skipped: readonly SkippedRow[] };

export const PACK_KINDS = ['questions', 'words'] as const;

export function builtInKind(name: string): Pack['kind'] | undefined {
  return PACK_KINDS.find((kind) => BUILT_IN_PACKS[kind] === fold(name));
}

export async function packFromFile({ text, language }: App, path: string): Promise<OpenPack> {
  const { readPack, explainPackProblem, MAX_PACK_BYTES } =
    await import('@worldcraft/content/packs');
  const bytes = await readOwnFile(path, MAX_PACK_BYTES, text);
  const read = bytes
    ? await readPack(bytes)
    : ({ ok: false, problem: { code: 'pack-too-big', params: {} } } as const);
  if (!read.ok)
    throw new Refused([{ ...read.problem, message: explainPackProblem(read.problem, language) }]);
  const skipped = read.value.skipped.map((each) => ({
    row: each.row,
    code: each.code,
    message: explainPackProblem(each, language),
  }));
  return { ...read.value, name: parse(path).name, skipped };
}

/** A built-in pack or a kept one by its name, or else a file. */
export async function openPack(app: App, typed: string): Promise<OpenPack> {
  const kind = builtInKind(typed);
  const pack = kind
    ? await builtInPack(kind, content, app.language)
    : await app.arcade.packStore.find(typed);
  if (pack) return { ...pack, skipped: [] };
  if (existsSync(typed)) return packFromFile(app, typed);
  throw Refused.because('pack-unknown', app.text.packs.unknownOrMissing(quoted(typed)));
}

/** What `play --pack` and its `--category` ask for. */
export async function packToPlay(
  app: App,
  game: GameId,
  typed: string,
  packCategories: readonly string[],
): Promise<Pick<PlayRequest, 'pack' | 'packCategories'>> {
  const { packs, usage } = app.text;
  const { takes, name } = listingOf(game);
  if (!takes) throw new UsageError(usage.notForGame('--pack', name[app.language]));
  const pack = await openPack(app, typed);
  if (pack.kind !== takes)
    throw Refused.because(
      'pack-wrong-kind',
      packs.wrongKind(pack.name, packs.kinds[pack.kind], gameFor(pack.kind)),
    );
  const unknown = packCategories.find(
    (category) => filterPack(pack, [category]).items.length === 0,
  );
  if (unknown !== undefined)
    throw new UsageError(
      packs.noSuchCategory(quoted(unknown), categoriesOf(pack).slice(0, 30).join(', ')),
    );
  if (pack.skipped.length > 0)
    app.err.say(packs.playingWithout(pack.skipped.length, typed), { tone: 'warning' });
  return { pack, packCategories };
}
