import type { Arcade } from '../arcade.ts';
import type { PackItems } from '../kit/content.ts';
import { at } from '../kit/lists.ts';
import { pictureIdsOf, type StoredPack } from '../packs/pack.ts';
import { checkPackName, type PackNameProblem } from '../packs/pack-store.ts';
import { removePicturesIfUnused } from '../packs/pictures.ts';
import { documentsIn } from '../storage/collections.ts';
import { commit } from '../storage/commit.ts';
import type { Documents } from '../storage/documents.ts';
import type { Converter } from './converter.ts';
import { applyPatch, type Journal, patchOf } from './journal.ts';
import { firstRow, isBlank, type Row, type Work } from './rows.ts';
import { freeName, isSamePack, pictureWrites, settleName } from './saving.ts';
import { revisionOf, unstored, type Version, versionOf } from './version.ts';

/** What a `PackSaver` works with. */
export interface SaverServices {
  readonly arcade: Arcade;
  readonly converter: Converter;
  /** What a pack of each kind is called until someone names it. */
  readonly defaultNames: Readonly<Record<PackItems['kind'], string>>;
  /** Whether the store outlives the page. If not, a journal holds all of the work. */
  readonly isLasting: boolean;
}

/** How a save went. */
export interface Saved {
  /** Why the pack could not have the typed name, and kept its last. */
  readonly problem?: PackNameProblem;
  /** A name to take the place of the work's, which another pack has. */
  readonly renamed?: string;
  /** If the pack had been changed elsewhere, its id. The work is now a pack of its own. */
  readonly forkedFrom?: string;
}

/** Keeps the work on one pack in the store, and never overwrites a version that it has not seen. */
export class PackSaver {
  readonly #services: SaverServices;
  readonly #packs: Documents<StoredPack>;
  #base = unstored('', '');
  #writing: Version | undefined;
  #saved: Pick<Work, 'name' | 'rows'> | undefined;

  constructor(services: SaverServices) {
    this.#services = services;
    this.#packs = documentsIn(services.arcade.storage, 'packs');
  }

  get id(): string {
    return this.#base.id;
  }

  /** The name that the store knows the pack by. */
  get name(): string {
    return this.#base.name;
  }

  /** Begins a new pack, under a name that none of `others` has. Nothing is stored yet. */
  create(kind: PackItems['kind'], others: readonly StoredPack[], wanted = ''): Work {
    const name = freeName(this.#usableName(wanted, kind), others);
    this.#base = unstored(this.#services.arcade.packStore.newId(), name);
    return { kind, name, rows: [firstRow(kind)], at: 0, pictures: {} };
  }

  /** Opens a stored pack. */
  async open(id: string): Promise<Work | undefined> {
    const { arcade, converter } = this.#services;
    const [text, pack] = await arcade.storage.store.exclusive(
      async () =>
        [await arcade.storage.store.read('packs', id), await this.#packs.read(id)] as const,
    );
    if (!pack) return undefined;
    const { kind, name, pictures = {} } = await arcade.packStore.withPictures(pack);
    const rows = converter.rowsOf(pack);
    const places = new Map(rows.map((row, index) => [row, index]));
    this.#base = { id, name, revision: revisionOf(text), places, pictureIds: pictureIdsOf(pack) };
    this.#saved = { name, rows };
    return { kind, name, rows, at: 0, pictures };
  }

  /**
   * Opens the work that a journal tells of. If its pack has changed since, what was left unsaved is
   * opened alone, to become a pack of its own.
   */
  async recover(journal: Journal): Promise<Work | undefined> {
    const { patches, isSaved, kind, name } = journal;
    let stored: Work | undefined;
    for (const { id, revision, rows } of patches) {
      stored = await this.open(id);
      if (stored?.kind !== kind || this.#base.revision !== revision) continue;
      const pictures = { ...journal.pictures, ...stored.pictures };
      const work = workOf({ ...journal, pictures }, applyPatch(rows, stored.rows));
      if (isSaved) this.#saved = { name: stored.name, rows: work.rows };
      return work;
    }
    const { id, revision, rows } = at(patches, -1);
    // An editor that saw its pack removed has the last copy, which someone may yet choose to keep.
    const isLastCopy = !stored && rows.every((part) => 'kind' in part);
    if (isSaved && !isLastCopy) return undefined;
    this.#base = unstored(id, this.#usableName(name, kind), revision);
    const work = workOf(journal, applyPatch(rows, []));
    this.#saved = isSaved ? work : undefined;
    return work;
  }

  /** Whether the work is a new pack in which nothing has been written. */
  isUntouched({ name, rows }: Work): boolean {
    const base = this.#writing ?? this.#base;
    return base.revision === null && name === base.name && rows.every(isBlank);
  }

  isSaved(work: Work): boolean {
    // A write under way may be about to replace what was saved.
    if (this.#writing) return false;
    return (
      (this.#saved?.name === work.name && this.#saved.rows === work.rows) || this.isUntouched(work)
    );
  }

  /** What has become of the stored pack since it was last read or written here. */
  async findChange(): Promise<'changed' | 'removed' | undefined> {
    const revision = revisionOf(await this.#services.arcade.storage.store.read('packs', this.id));
    if (revision === this.#base.revision) return undefined;
    this.#forgetContents();
    return revision === null ? 'removed' : 'changed';
  }

  /**
   * Stores the work with its pictures, all or nothing. `onWriting` is called just before the write,
   * when the journal should be written afresh.
   *
   * @throws StorageError
   */
  save(work: Work, onWriting?: () => void): Promise<Saved> {
    const { storage } = this.#services.arcade;
    return storage.store.exclusive(async () => {
      const held = await storage.store.read('packs', this.id);
      const { pack, ...saved } = await this.#settle(work, revisionOf(held));
      const write = this.#packs.writing(pack);
      const pictures = await pictureWrites(storage, { ...pack, pictures: work.pictures });
      const [before, after] = [this.#base, versionOf(pack, write.text, work.rows, this.#base)];
      try {
        this.#writing = after;
        onWriting?.();
        await commit(storage.store, write.text === held ? pictures : [...pictures, write]);
      } finally {
        this.#writing = undefined;
      }
      this.#base = after;
      this.#saved = { name: saved.renamed ?? work.name, rows: work.rows };
      const dropped = before.pictureIds.filter((id) => !after.pictureIds.includes(id));
      await removePicturesIfUnused(storage, dropped);
      return saved;
    });
  }

  journalOf(work: Work, time: number, isLeft: boolean): Journal {
    const { kind, name, rows } = work;
    const { isLasting } = this.#services;
    const versions = isLasting
      ? [...(this.#writing ? [this.#writing] : []), this.#base]
      : [unstored(this.id, name)];
    const stored = new Set(at(versions, -1).pictureIds);
    const pictures = Object.entries(work.pictures).filter(
      ([id]) =>
        !stored.has(id) && rows.some((row) => row.kind !== 'word' && row.picture?.id === id),
    );
    return {
      kind,
      name,
      at: work.at,
      time,
      isLeft,
      pictures: Object.fromEntries(pictures),
      isSaved: isLasting && this.isSaved(work),
      patches: versions.map(({ id, revision, places }) => ({
        id,
        revision,
        rows: patchOf(rows, places),
      })),
    };
  }

  /** Decides the id and the name to store the work under, given what the store now has. */
  async #settle(work: Work, revision: string | null): Promise<Saved & { pack: StoredPack }> {
    const { arcade, converter } = this.#services;
    const { id, name } = this.#base;
    const pack = { id, name, ...converter.contentsOf(work.kind, work.rows) };
    const isAsLeft = revision === this.#base.revision;
    if (isAsLeft && revision !== null && work.name.trim() === name) return { pack };
    if (!isAsLeft) this.#forgetContents();

    const all = await this.#packs.readAll();
    const others = all.filter((each) => each.id !== id);
    const { name: settled, ...naming } = settleName(work.name, name, others);
    const named = { ...pack, name: settled };
    const stored = all.find((each) => each.id === id);
    // Another tab may have saved this very work, from its journal.
    if (isAsLeft || !stored || isSamePack(named, stored)) return { pack: named, ...naming };
    const copy = { ...pack, id: arcade.packStore.newId(), name: freeName(settled, all) };
    return { pack: copy, renamed: copy.name, forkedFrom: id };
  }

  #usableName(typed: string, kind: PackItems['kind']): string {
    const name = checkPackName(typed);
    return name.ok ? name.value : this.#services.defaultNames[kind];
  }

  /** Once the store no longer has the version that was read, a journal cannot lean on it. */
  #forgetContents(): void {
    this.#base = unstored(this.id, this.name, this.#base.revision);
  }
}

function workOf({ kind, name, at: shown, pictures }: Journal, found: readonly Row[]): Work {
  const rows = found.length > 0 ? found : [firstRow(kind)];
  return { kind, name, rows, at: Math.min(shown, rows.length - 1), pictures };
}
