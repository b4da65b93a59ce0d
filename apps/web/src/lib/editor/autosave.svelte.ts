import { type PackNameProblem, StorageError } from '@worldcraft/core';
import type { PackSaver, Work } from '@worldcraft/core/editor';
import { on } from 'svelte/events';
import { app } from '$lib/app.svelte.ts';
import { onStoreChange } from '$lib/storage/changes.ts';
import { removeJournal, writeJournal } from './journals.ts';
import { newSaver, type Opened } from './opening.ts';

/** A save takes longer the larger the pack, so it waits for a pause. The journal does not. */
const PAUSE_MS = 400;
const RETRY_MS = 10_000;

/** What has happened to the pack in another tab. */
type News =
  | { readonly kind: 'forked'; readonly other: string }
  | { readonly kind: 'changed'; readonly earlier?: Work }
  | { readonly kind: 'removed' };

/** The work on one pack, saved as it changes, and kept in step with other tabs. */
export class Autosave {
  work: Work;
  /** The pack's id, once there is anything to come back to. */
  id: string | undefined = $state();
  /** The name that the store has, which is the last one typed that could be had. */
  name = $state('');
  nameProblem: PackNameProblem | undefined = $state.raw();
  isSaved = $state(true);
  failure: 'full' | 'blocked' | undefined = $state();
  /** Whether a reload would find the work. */
  isJournalled = $state(true);
  news: News | undefined = $state.raw();
  #saver: PackSaver;
  #isEdited = false;
  #isLeft = false;
  #isClosed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue: Promise<void> = Promise.resolve();
  /** Of its journal, and of the one that the work came from. */
  readonly #key: string;
  readonly #source: string | undefined;
  readonly #onReplaced: () => void;

  /** `onReplaced` is called when the work gives way to another version of the pack. */
  constructor({ saver, work, source }: Opened, onReplaced: () => void) {
    this.work = $state.raw(work);
    this.#saver = saver;
    this.#source = source?.key;
    // There may be no room for two. One that is saved may be in a duplicated tab too, so it is not shared.
    this.#key =
      source?.journal.isLeft && !source.journal.isSaved ? source.key : app.random.token(8);
    this.#onReplaced = onReplaced;
  }

  /** Whether leaving now could lose something. */
  get isAtRisk(): boolean {
    return this.failure !== undefined || !(this.isSaved || this.isJournalled);
  }

  /** Returns a function that stops it, with one last save. */
  start(): () => void {
    const catchUp = (): void => void this.sync();
    const stops = [
      onStoreChange((changes) => {
        if (this.failure ?? changes.some(({ key }) => key === this.id)) catchUp();
      }),
      on(document, 'visibilitychange', catchUp),
      on(window, 'pagehide', () => {
        this.noteLeaving();
      }),
    ];
    this.#takeStock();
    if (this.#source && this.#source !== this.#key && this.isJournalled)
      removeJournal(this.#source);
    if (this.#source) catchUp();
    return () => {
      for (const stop of stops) stop();
      this.#isClosed = true;
      catchUp();
    };
  }

  /** Leaves the journal for the next page to save, should this one not manage to. */
  noteLeaving(): void {
    this.#isLeft = true;
    this.#takeStock();
  }

  update(change: Partial<Work>): void {
    this.#isLeft = false;
    this.work = { ...this.work, ...change };
    this.#takeStock();
    if (this.isSaved) return;
    this.#isEdited = true;
    this.#syncIn(PAUSE_MS);
  }

  /** Saves the work or, if that is saved already, takes on what another tab has saved. */
  sync(): Promise<void> {
    return this.#enqueue(() => (this.#saver.isSaved(this.work) ? this.#follow() : this.#save()));
  }

  /** Stores the pack again, after it was removed elsewhere. */
  restore(): Promise<void> {
    return this.#enqueue(() => this.#save());
  }

  /** Goes back to the version that another tab replaced, as a pack of its own. */
  keepEarlier(earlier: Work): Promise<void> {
    return this.#enqueue(async () => {
      if (!this.#saver.isSaved(this.work)) await this.#save();
      const saver = newSaver();
      const { name } = saver.create(earlier.kind, await app.arcade.packStore.all(), earlier.name);
      this.#replace(saver, { ...earlier, name });
      this.news = undefined;
      await this.#save();
    });
  }

  #syncIn(delay: number): void {
    clearTimeout(this.#timer);
    if (!this.#isClosed) this.#timer = setTimeout(() => void this.sync(), delay);
  }

  #enqueue(job: () => Promise<void>): Promise<void> {
    clearTimeout(this.#timer);
    const done = this.#queue.then(async () => {
      try {
        await job();
        this.failure = undefined;
      } catch (error) {
        this.failure =
          error instanceof StorageError && error.problem.code === 'storage-full'
            ? 'full'
            : 'blocked';
        if (!(error instanceof StorageError)) throw error;
        this.#syncIn(RETRY_MS);
      } finally {
        this.#takeStock();
      }
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #save(): Promise<void> {
    const { work } = this;
    const { problem, renamed, forkedFrom } = await this.#saver.save(work, () => {
      this.#takeStock();
    });
    this.nameProblem = problem;
    if (renamed !== undefined && this.work.name === work.name)
      this.work = { ...this.work, name: renamed };
    if (forkedFrom) this.news = { kind: 'forked', other: forkedFrom };
    else if (this.news?.kind === 'removed') this.news = undefined;
    // What was typed, or undone, during the write.
    if (!this.#saver.isSaved(this.work)) this.#syncIn(PAUSE_MS);
  }

  async #follow(): Promise<void> {
    const change = this.#isClosed ? undefined : await this.#saver.findChange();
    if (change === 'removed') this.news = { kind: 'removed' };
    if (change !== 'changed') return;
    const saver = newSaver();
    const latest = await saver.open(this.#saver.id);
    // Whatever was typed meanwhile is about to be saved, as a pack of its own.
    if (!latest || !this.#saver.isSaved(this.work)) return;
    const known = this.news?.kind === 'changed' ? this.news.earlier : undefined;
    this.news = { kind: 'changed', earlier: this.#isEdited ? this.work : known };
    this.#replace(saver, { ...latest, at: Math.min(this.work.at, latest.rows.length - 1) });
  }

  #replace(saver: PackSaver, work: Work): void {
    this.#saver = saver;
    this.work = work;
    this.#isEdited = false;
    this.nameProblem = undefined;
    this.#onReplaced();
  }

  /** Writes the journal, and brings what the page shows up to date. */
  #takeStock(): void {
    const { work } = this;
    const saver = this.#saver;
    this.name = saver.name;
    this.isSaved = saver.isSaved(work);
    if (saver.isUntouched(work) && this.id === undefined) return;
    this.id = saver.id;
    this.isJournalled = writeJournal(this.#key, saver.journalOf(work, Date.now(), this.#isLeft));
    if (!app.keepsData) this.failure = 'blocked';
  }
}
