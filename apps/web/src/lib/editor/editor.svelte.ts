import type { StoredPack } from '@worldcraft/core';
import {
  firstRow,
  isBlank,
  moved,
  type QuestionRow,
  type Row,
  rowAfter,
  type RowState,
  spliced,
  UndoHistory,
  type WordRow,
  type Work,
} from '@worldcraft/core/editor';
import { app } from '$lib/app.svelte.ts';
import { Autosave } from './autosave.svelte.ts';
import { focusedField, focusField, MAIN_FIELD } from './focus.ts';
import { type EditorMessages, editorMessages } from './messages.ts';
import { converter, type Opened } from './opening.ts';

/** What undoing goes back to. */
interface Place extends Pick<Work, 'rows' | 'at'> {
  readonly field: string | undefined;
}

/** A sentence that is worded when it is shown, so that it follows a change of language. */
export type Wording = (text: EditorMessages) => string;

/** A pack in the editor, and all that can be done to it. */
export class Editor {
  readonly autosave: Autosave;
  canUndo = $state(false);
  canRedo = $state(false);
  /** Why the last thing asked for was not done. */
  refusal: Wording | undefined = $state.raw();
  /** What was last done, for a screen reader. */
  announcement: Wording | undefined = $state.raw();
  readonly rows: readonly Row[] = $derived(this.work.rows);
  readonly states: readonly RowState[] = $derived(converter.statesOf(this.rows));
  #history = new UndoHistory<Place>();

  constructor(opened: Opened) {
    this.autosave = new Autosave(opened, () => {
      this.#history = new UndoHistory();
      this.canUndo = this.canRedo = false;
    });
  }

  get text(): EditorMessages {
    return editorMessages[app.language];
  }

  get work(): Work {
    return this.autosave.work;
  }

  /** The row on show. */
  get row(): Row {
    return this.rows[this.work.at] ?? firstRow(this.work.kind);
  }

  /** The work as a pack, saved or not. */
  toPack(): StoredPack {
    const { kind, rows, pictures } = this.work;
    const { id = '', name } = this.autosave;
    return { id, name, pictures, ...converter.contentsOf(kind, rows) };
  }

  /** Changes a row, which accepts it if it was held. Edits of one group in a run are undone as one. */
  edit(change: Partial<QuestionRow> | Partial<WordRow>, group?: string, at = this.work.at): void {
    const row = { ...this.rows[at], ...change, held: undefined } as Row;
    this.#change(spliced(this.rows, at, 1, [row]), this.work.at, group && `${at} ${group}`);
  }

  /** Puts rows in the place of the one on show, and shows the last of them. */
  replaceWith(rows: readonly Row[]): void {
    const { at } = this.work;
    this.#change(spliced(this.rows, at, 1, rows), at + rows.length - 1);
  }

  show(at: number): void {
    if (!(at in this.rows)) return;
    this.refusal = undefined;
    this.#keepingFocus(() => {
      this.autosave.update({ at });
    });
  }

  /** Begins a row after the one on show. An empty one is used, and not added to. */
  add(): void {
    const { at } = this.work;
    const next = this.rows[at + 1];
    if (!isBlank(this.row)) {
      if (next && isBlank(next)) this.show(at + 1);
      else this.replaceWith([this.row, rowAfter(this.row)]);
    }
    focusField(MAIN_FIELD);
  }

  /** Goes on to the next row, or to a new one after the last. */
  advance(): void {
    if (this.work.at === this.rows.length - 1) this.add();
    else this.show(this.work.at + 1);
    focusField(MAIN_FIELD);
  }

  duplicate(): void {
    if (isBlank(this.row)) return;
    this.replaceWith([this.row, { ...this.row }]);
    this.announcement = (text) => text.done.duplicated;
  }

  /** Removes the row on show, and shows its neighbour on one side. */
  remove(side: -1 | 0 = 0): void {
    const { at, kind } = this.work;
    const rows = this.rows.length > 1 ? spliced(this.rows, at, 1) : [firstRow(kind)];
    this.#keepingFocus(() => {
      this.#change(rows, Math.max(0, Math.min(at + side, rows.length - 1)));
    });
    this.announcement = (text) => text.done.removed(at + 1);
  }

  move(to: number, from = this.work.at): void {
    if (to === from || !(to in this.rows)) return;
    this.#change(moved(this.rows, from, to), to);
    this.announcement = (text) => text.done.moved(to + 1);
  }

  undo(): void {
    this.#goTo(this.#history.undo());
  }

  redo(): void {
    this.#goTo(this.#history.redo());
  }

  #change(rows: readonly Row[], at: number, group?: string): void {
    const field = focusedField();
    const before = { rows: this.rows, at: this.work.at, field };
    this.#history.record({ before, after: { rows, at, field }, group });
    this.#apply(rows, at);
  }

  #goTo(place: Place | undefined): void {
    if (!place) return;
    this.#keepingFocus(() => {
      this.#apply(place.rows, place.at);
    }, place.field);
  }

  #apply(rows: readonly Row[], at: number): void {
    this.autosave.update({ rows, at });
    this.canUndo = this.#history.canUndo;
    this.canRedo = this.#history.canRedo;
    this.refusal = undefined;
  }

  /** The field that has the focus may not be there after a change. A button keeps it. */
  #keepingFocus(change: () => void, wanted?: string): void {
    const field = focusedField();
    change();
    if (field !== undefined) focusField(wanted ?? field);
  }
}
