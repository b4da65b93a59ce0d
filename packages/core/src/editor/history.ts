import { spliced } from './edits.ts';

const MOST_STEPS = 500;

/** A change that can be undone. */
export interface UndoStep<State> {
  readonly before: State;
  readonly after: State;
  /** Steps that follow each other with the same group, such as typing in one field, become one. */
  readonly group?: string;
}

/** The steps to undo and to redo. */
export class UndoHistory<State> {
  #steps: readonly UndoStep<State>[] = [];
  /** How many of the steps are done. */
  #done = 0;
  #openGroup: string | undefined;

  get canUndo(): boolean {
    return this.#done > 0;
  }

  get canRedo(): boolean {
    return this.#done < this.#steps.length;
  }

  record(step: UndoStep<State>): void {
    const done = this.#steps.slice(0, this.#done);
    const last = done.at(-1);
    this.#steps =
      last && step.group !== undefined && step.group === this.#openGroup
        ? spliced(done, done.length - 1, 1, [{ ...step, before: last.before }])
        : [...done, step].slice(-MOST_STEPS);
    this.#done = this.#steps.length;
    this.#openGroup = step.group;
  }

  /** The state to go back to, if any. */
  undo(): State | undefined {
    this.#openGroup = undefined;
    return this.canUndo ? this.#steps[--this.#done]?.before : undefined;
  }

  redo(): State | undefined {
    return this.canRedo ? this.#steps[this.#done++]?.after : undefined;
  }
}
