import { MAX_PACK_BYTES, type PackChoices, type PackProblem } from '@worldcraft/content/packs';
import type { Language } from '@worldcraft/core';
import { isPackLink, type LinkProblem, readPackLink } from '@worldcraft/core/links';
import { app } from '$lib/app.svelte.ts';
import { FileWorker } from '../file-worker.ts';
import { withChange } from './choices.ts';
import { isRefusal, type Outcome, outcomeOf } from './outcome.ts';
import { readPastedText, writePastedText } from './pasted-text.ts';

/** What was brought. Only a file has a `fileName`, and only a link a `packName`. */
export interface Source {
  readonly contents: Uint8Array | string;
  readonly fileName?: string;
  readonly packName?: string;
}

interface Request {
  readonly source: Source;
  readonly choices: PackChoices;
  readonly language: Language;
}

export type Preview = Request & Outcome;

export type Refusal = { readonly fileName?: string } & (
  | { readonly of: 'file'; readonly problem: PackProblem }
  | { readonly of: 'link'; readonly problem: LinkProblem }
  | { readonly of: 'folder' }
);

const UNREADABLE = { ok: false, problem: { code: 'pack-unreadable', params: {} } } as const;

/** An import under way. It outlives the page, so that going Back finds it as it was left. */
class Importing {
  readonly #worker = new FileWorker();
  #pasted = $state(readPastedText());
  /** Whether a reload would lose what has been pasted. */
  isAtRisk = false;
  preview: Preview | undefined = $state.raw();
  /** The name that the person has typed, in the place of the one suggested. */
  name: string | undefined = $state();
  refusal: Refusal | undefined = $state.raw();
  /** What is being read. Only the latest request is ever shown. */
  pending: Request | undefined = $state.raw();
  #latestFile: File | undefined;

  get pasted(): string {
    return this.#pasted;
  }

  set pasted(text: string) {
    this.#pasted = text;
    this.isAtRisk = !writePastedText(text);
  }

  /** The choices made about the preview, those still being applied included. */
  get choices(): PackChoices {
    return (this.#rereading ?? this.preview)?.choices ?? {};
  }

  get #rereading(): Request | undefined {
    return this.pending?.source === this.preview?.source ? this.pending : undefined;
  }

  async openFile(file: File): Promise<void> {
    const fileName = file.name;
    this.stopReading();
    this.#latestFile = file;
    if (file.size > MAX_PACK_BYTES) {
      this.refusal = { of: 'file', fileName, problem: { code: 'pack-too-big', params: {} } };
      return;
    }
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (this.#latestFile !== file) return;
    if (bytes) await this.#read({ contents: new Uint8Array(bytes), fileName }, {});
    else this.refusal = { of: 'folder', fileName };
  }

  async openPasted(): Promise<void> {
    this.stopReading();
    if (!isPackLink(this.pasted)) return this.#read({ contents: this.pasted }, {});
    const linked = readPackLink(this.pasted);
    if (!linked.ok) {
      this.refusal = { of: 'link', problem: linked.problem };
      return;
    }
    this.#show({
      source: { contents: this.pasted, packName: linked.value.name },
      choices: {},
      language: app.language,
      pack: { ...linked.value, skipped: [], notices: [] },
    });
  }

  choose(change: PackChoices): void {
    this.#reread(withChange(this.choices, change));
  }

  forgetChoices(): void {
    this.#reread({});
  }

  /** The language decides the signs of numbers, and the words for true and false. */
  followLanguage(): void {
    const request = this.pending ?? this.preview;
    if (request && request.language !== app.language && request.source.packName === undefined)
      void this.#read(request.source, request.choices);
  }

  stopReading(): void {
    if (this.pending) this.#worker.stop();
    this.pending = this.#latestFile = this.refusal = undefined;
  }

  close(): void {
    this.stopReading();
    this.#worker.stop();
    this.preview = undefined;
  }

  /** Once its pack is kept, a pasted text is no longer needed. */
  finish(kept: Source): void {
    if (kept.contents === this.pasted) this.pasted = '';
    if (kept === this.preview?.source && !this.pending) this.close();
  }

  #reread(choices: PackChoices): void {
    if (this.preview) void this.#read(this.preview.source, choices);
  }

  async #read(source: Source, choices: PackChoices): Promise<void> {
    const { language } = app;
    const request = { source, choices, language };
    [this.pending, this.refusal] = [request, undefined];
    const reading = await this.#worker.run((worker) =>
      worker.readPack(source.contents, { ...choices, language }),
    );
    if (this.pending !== request) return;
    this.pending = undefined;
    const outcome = outcomeOf(reading ?? UNREADABLE);
    if (outcome.problem && isRefusal(outcome)) {
      // A worker remembers that a parser failed to load, and would never ask for it again.
      this.#worker.stop();
      this.refusal = { of: 'file', fileName: source.fileName, problem: outcome.problem };
    } else this.#show({ ...request, ...outcome });
  }

  #show(preview: Preview): void {
    if (preview.source !== this.preview?.source) this.name = undefined;
    this.preview = preview;
  }
}

export const importing = new Importing();
