import { ok, type Problem, refuse, type Result } from '../kit/result.ts';
import { characters, fold } from '../kit/text.ts';
import { hasInvisible, tidyField } from '../players/typed.ts';
import type { Documents, Storage } from '../storage/documents.ts';
import { documentsIn } from '../storage/collections.ts';
import { BUILT_IN_PACKS, type Pack, pictureIdsOf, type StoredPack } from './pack.ts';

export const LONGEST_NAME = 60;

/** Why a pack cannot be kept under a name. */
export type PackNameProblem =
  | Problem<'pack-name'>
  | Problem<'pack-name-built-in', { name: string }>
  | Problem<'pack-name-taken', { name: string }>;

function tidyName(typed: string): string {
  return tidyField(typed).replace(/ +/g, ' ');
}

/** A name as it is kept, if a pack of one's own may have it. */
export function checkPackName(typed: string): Result<string, PackNameProblem> {
  const name = tidyName(typed);
  if (name === '' || characters(name).length > LONGEST_NAME || hasInvisible(name))
    return refuse('pack-name', {});
  return Object.values<string>(BUILT_IN_PACKS).includes(fold(name))
    ? refuse('pack-name-built-in', { name })
    : ok(name);
}

/** The packs kept on this device. A game's record holds its own deal, and so outlives its pack. */
export class PackStore {
  /** @internal For the editor, which names a pack in its address before storing it. */
  readonly newId: () => string;
  readonly #storage: Storage;
  readonly #packs: Documents<StoredPack>;

  constructor(storage: Storage, newId: () => string) {
    this.#storage = storage;
    this.newId = newId;
    this.#packs = documentsIn(storage, 'packs');
  }

  /** In the order in which they were added. */
  all(): Promise<StoredPack[]> {
    return this.#packs.readAll();
  }

  /** By its name, whatever the case, accents and spacing. */
  async find(name: string): Promise<StoredPack | undefined> {
    const wanted = fold(tidyName(name));
    return (await this.all()).find((pack) => fold(pack.name) === wanted);
  }

  /** Keeps a pack. One of the same name is only ever replaced when that is asked for. */
  add(pack: Pack, { replace = false } = {}): Promise<Result<StoredPack, PackNameProblem>> {
    return this.#storage.store.exclusive(async () => {
      const name = checkPackName(pack.name);
      if (!name.ok) return name;
      const existing = await this.find(name.value);
      if (existing && !replace) return refuse('pack-name-taken', { name: existing.name });
      const { drafts = [] } = pack;
      const label = {
        id: existing?.id ?? this.newId(),
        name: name.value,
        ...(drafts.length > 0 && { drafts }),
      };
      const kept: StoredPack =
        pack.kind === 'words'
          ? { ...label, kind: pack.kind, items: pack.items }
          : { ...label, kind: pack.kind, items: pack.items };
      const { keepPictures, removeUnusedPictures } = await import('./pictures.ts');
      await keepPictures(this.#storage, pack);
      await this.#packs.write(kept);
      if (existing) await removeUnusedPictures(this.#storage, existing);
      return ok(kept);
    });
  }

  remove(pack: StoredPack): Promise<void> {
    return this.#storage.store.exclusive(async () => {
      const { removeUnusedPictures } = await import('./pictures.ts');
      await this.#packs.remove(pack.id);
      await removeUnusedPictures(this.#storage, pack);
    });
  }

  /** A picture's bytes as a `data:` URL, if this device has them. */
  async picture(id: string): Promise<string | undefined> {
    return (await documentsIn(this.#storage, 'pictures').read(id))?.data;
  }

  /** A pack with the bytes of its pictures, to be exported or edited. */
  async withPictures(pack: Pack): Promise<Pack> {
    const pictures = { ...pack.pictures };
    for (const id of pictureIdsOf(pack)) {
      const data = await this.picture(id);
      if (data !== undefined) pictures[id] = data;
    }
    return { ...pack, pictures };
  }

  /** @internal For a pack that is played without being kept. */
  keepPictures(pack: Pack): Promise<void> {
    return this.#storage.store.exclusive(async () =>
      (await import('./pictures.ts')).keepPictures(this.#storage, pack),
    );
  }
}
