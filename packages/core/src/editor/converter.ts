import type { PackItems } from '../kit/content.ts';
import { at } from '../kit/lists.ts';
import { characters } from '../kit/text.ts';
import type { Pack, PackDraft } from '../packs/pack.ts';
import { findQuestionFault, type QuestionFault } from '../questions/check.ts';
import { MAX_TEXT } from '../questions/limits.ts';
import { type Item, itemOf, readTolerance, rowOf } from './items.ts';
import { firstRow, isBlank, type Row } from './rows.ts';

/** Why a row is kept as a draft. */
export type RowFault =
  QuestionFault | 'too-long' | 'bad-tolerance' | 'not-a-word' | 'repeated-word' | 'held';

/** A row is played, left out for being blank, or kept as a draft. */
export type RowState = 'ready' | 'blank' | RowFault;

/** A pack's items and drafts. */
export type PackContents = PackItems & Pick<Pack, 'drafts'>;

/** Gives a text as a secret word, if it can be one. Hangman's `readWord` does. */
export type WordReader = (text: string) => string | undefined;

interface Converted {
  readonly item: Item;
  readonly state: RowState;
  /** The same for words that repeat each other. */
  readonly identity?: string;
}

/** How many characters a text has beyond the limit. */
export function excessOf(text: string): number {
  return text.length > MAX_TEXT ? Math.max(0, characters(text).length - MAX_TEXT) : 0;
}

function textsOf(item: Item): (string | null | undefined)[] {
  return 'word' in item
    ? [item.clue, item.category]
    : [item.question, ...item.answers, item.category, item.explanation, item.picture?.description];
}

/** Turns packs into rows and back. Each row is worked out once, so a key press costs one row's work. */
export class Converter {
  readonly #readWord: WordReader;
  readonly #known = new WeakMap<Row, Converted>();

  constructor(readWord: WordReader) {
    this.#readWord = readWord;
  }

  /** A pack's items with its drafts in their places. An item that nobody edits goes back as it came. */
  rowsOf({ kind, items, drafts = [] }: PackContents): Row[] {
    const placed = [
      ...drafts.map((draft) => ({ place: draft.place, row: this.#draftRow(draft) })),
      ...items.map((item, place) => ({ place, row: this.#itemRow(item) })),
    ];
    const rows = placed.sort((a, b) => a.place - b.place).map(({ row }) => row);
    return rows.length > 0 ? rows : [firstRow(kind)];
  }

  statesOf(rows: readonly Row[]): RowState[] {
    const met = new Set<string>();
    return rows.map((row) => {
      const { state, identity } = this.#convert(row);
      if (state !== 'ready' || identity === undefined) return state;
      if (met.has(identity)) return 'repeated-word';
      met.add(identity);
      return state;
    });
  }

  contentsOf(kind: PackItems['kind'], rows: readonly Row[]): PackContents {
    const items: Item[] = [];
    const drafts: PackDraft[] = [];
    for (const [index, state] of this.statesOf(rows).entries()) {
      const row = at(rows, index);
      const { item } = this.#convert(row);
      if (state === 'ready') items.push(item);
      else if (state !== 'blank') drafts.push({ ...row.held, place: items.length, item });
    }
    // A pack's rows are all of its kind.
    return { kind, items, ...(drafts.length > 0 && { drafts }) } as PackContents;
  }

  #itemRow(item: Item): Row {
    const row = rowOf(item);
    this.#known.set(row, { item, state: 'ready', identity: this.#identityOf(item) });
    return row;
  }

  #draftRow({ item, row: number, code }: PackDraft): Row {
    const row = rowOf(item);
    // A question that looks whole has a fault that the store cannot show, such as a bad tolerance.
    const looksWhole = row.kind !== 'word' && this.#convert(row).state === 'ready';
    return (number ?? code) !== undefined || looksWhole
      ? { ...row, held: { row: number, code } }
      : row;
  }

  #convert(row: Row): Converted {
    let converted = this.#known.get(row);
    if (!converted) {
      const item = itemOf(row);
      converted = { item, state: this.#stateOf(row, item), identity: this.#identityOf(item) };
      this.#known.set(row, converted);
    }
    return converted;
  }

  #identityOf(item: Item): string | undefined {
    return 'word' in item
      ? `${this.#readWord(item.word) ?? ''}\n${item.category ?? ''}`
      : undefined;
  }

  #stateOf(row: Row, item: Item): RowState {
    if (isBlank(row)) return 'blank';
    if (textsOf(item).some((text) => excessOf(text ?? '') > 0)) return 'too-long';
    if ('word' in item && this.#readWord(item.word) === undefined) return 'not-a-word';
    if (row.kind === 'number' && readTolerance(row.tolerance) === undefined) return 'bad-tolerance';
    const fault = 'word' in item ? undefined : findQuestionFault(item);
    if (fault === 'unknown-right-answer') return 'no-right-answer';
    return fault ?? (row.held ? 'held' : 'ready');
  }
}
