import { type Options, type OptionSchema, type OptionValue, readOptions } from '@worldcraft/core';
import { optionsIn } from '$lib/table/setups.ts';

/** All that was told to the solver. It is kept in the address, so a reload or Back loses none of it. */
export class SolverState {
  readonly values: Record<string, OptionValue>;
  rows: readonly string[];
  /** The rows as they were before the last restart, removal or correction. */
  undoRows: readonly string[];
  /** What was typed over the advised move and the likely reply. */
  move: string | undefined;
  reply: string | undefined;
  /** Whether the address had an option that cannot be used. */
  badLink: boolean;

  constructor(schema: OptionSchema, query: URLSearchParams) {
    const linked = readOptions(schema, optionsIn(query, schema));
    const defaults: Options = Object.fromEntries(
      Object.entries(schema.fields).map(([name, { initial }]) => [name, initial]),
    );
    this.values = $state({ ...(linked.ok ? linked.value : defaults) });
    this.rows = $state.raw(query.getAll('row'));
    this.undoRows = $state.raw(query.getAll('undo'));
    this.move = $state(query.get('move') ?? undefined);
    this.reply = $state(query.get('reply') ?? undefined);
    this.badLink = $state(!linked.ok);
  }

  get query(): string {
    const textOf = (value: OptionValue): string =>
      value === true ? 'yes' : value === false ? 'no' : String(value);
    const pairs = [
      ...Object.entries(this.values).map(([name, value]) => [name, textOf(value)]),
      ...this.rows.map((row) => ['row', row]),
      ...this.undoRows.map((row) => ['undo', row]),
      ...(this.move === undefined ? [] : [['move', this.move]]),
      ...(this.reply === undefined ? [] : [['reply', this.reply]]),
    ];
    return pairs.map((pair) => pair.map(encodeURIComponent).join('=')).join('&');
  }

  addRow(row: string): void {
    this.#setRows([...this.rows, row], []);
  }

  replaceRows(rows: readonly string[]): void {
    this.#setRows(rows, this.rows);
  }

  undo(): void {
    this.#setRows(this.undoRows, []);
  }

  #setRows(rows: readonly string[], undoRows: readonly string[]): void {
    this.rows = rows;
    this.undoRows = undoRows;
    this.move = undefined;
    this.reply = undefined;
    this.badLink = false;
  }
}
