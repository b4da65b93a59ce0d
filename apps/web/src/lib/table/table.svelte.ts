import {
  type ArcadeSession,
  type Drafts,
  type GameTypes,
  type Gesture,
  Narrator,
  type GameModule,
  type Language,
  type Problem,
  type CellRatings,
  type Snapshot,
} from '@worldcraft/core';
import type { HintView } from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';

/** As much of a table as a board uses, which a replay can stand in for. */
export interface BoardTable extends Pick<Table, 'open' | 'act' | 'pick' | 'enter'> {
  readonly problem?: Problem;
  readonly ratings?: CellRatings;
  readonly snapshot: Pick<Snapshot, 'phase' | 'outcome' | 'masked'>;
  readonly narrator: Pick<Narrator, 'names'>;
  readonly session: {
    readonly module: GameModule;
    readonly record: { readonly language: Language };
  };
}

/** What a board is given. It draws the view and the draft, and hands gestures to the table. */
export interface BoardProps<T extends GameTypes = GameTypes> {
  readonly view: T['view'];
  readonly draft: T['draft'];
  readonly table: BoardTable;
}

function cursorOf(draft: unknown): string | undefined {
  const cursor = draft instanceof Object && 'cursor' in draft && draft.cursor;
  return typeof cursor === 'string' ? cursor : undefined;
}

/** A session as reactive state. Every decision about the game is the session's. */
export class Table {
  readonly session: ArcadeSession;
  readonly #drafts: Drafts;
  snapshot: Snapshot;
  draft: unknown = $state.raw();
  /** Why the last move was refused. */
  problem: Problem | undefined = $state.raw();
  /** The hint that has been taken for this turn. */
  tip: HintView | undefined = $state.raw();
  /** The last of the steps that are under way or waiting for one that is. */
  #pending: Promise<boolean> | undefined;

  constructor(session: ArcadeSession) {
    this.session = session;
    this.#drafts = session.drafts;
    this.snapshot = $state.raw(session.snapshot);
    session.subscribe((snapshot) => {
      // Two people at one board share its cursor, so that focus stays on the cell just played.
      const cell = snapshot.seat === this.snapshot.seat ? undefined : cursorOf(this.draft);
      if (cell) void this.#drafts.gesture({ kind: 'point', cell });
      this.snapshot = snapshot;
      this.draft = this.#drafts.current();
      this.problem = this.tip = undefined;
      if (snapshot.hinted) void this.#fetchTip(snapshot);
    });
  }

  get ratings(): CellRatings | undefined {
    return this.tip?.ratings;
  }

  get narrator(): Narrator {
    return new Narrator(this.session, app.language);
  }

  /** Whether the person at the screen is to move. */
  get open(): boolean {
    return this.snapshot.phase === 'turn';
  }

  /** Steers the draft. Out of turn, only the cursor moves. */
  act(gesture: Gesture): Promise<boolean> {
    const steers = gesture.kind === 'arrow' || gesture.kind === 'point';
    return this.#inOrder(() => (steers || this.open) && this.#drafts.gesture(gesture));
  }

  /** Given a function, it picks the cell that this names once earlier steps have been taken. */
  pick(cell: string | (() => string)): Promise<boolean> {
    return this.#inOrder(() =>
      this.#drafts.gesture({
        kind: this.open ? 'pick' : 'point',
        cell: typeof cell === 'string' ? cell : cell(),
      }),
    );
  }

  enter(text: string): Promise<boolean> {
    return this.#inOrder(() => this.open && this.#drafts.enter(text));
  }

  proceed(): void {
    this.session.proceed(this.snapshot.decision);
  }

  undo(): Promise<boolean> {
    return this.#follow(this.session.undo(this.snapshot.decision));
  }

  hint(): Promise<boolean> {
    return this.#inOrder(() => this.open && this.session.hint(this.snapshot.decision));
  }

  resign(): Promise<unknown> {
    return this.session.resign(this.snapshot.decision);
  }

  /**
   * Takes a step now, or after the move that is still being saved, so that quick typing loses no
   * key. A step that was meant for one seat is never taken for the other.
   */
  #inOrder(step: () => Promise<Problem | undefined> | false): Promise<boolean> {
    const { seat } = this.snapshot;
    const take = async (): Promise<boolean> => {
      const taken = this.snapshot.seat === seat && step();
      return taken && this.#follow(taken);
    };
    const done = (this.#pending?.then(take, take) ?? take()).finally(() => {
      if (this.#pending === done) this.#pending = undefined;
    });
    this.#pending = done;
    return done;
  }

  async #fetchTip(snapshot: Snapshot): Promise<void> {
    const { hintFor } = await import('@worldcraft/core/coach');
    const tip =
      snapshot.view && (await hintFor(this.session.game, snapshot.view, app.arcade.content));
    if (tip && snapshot === this.snapshot) this.tip = tip;
  }

  /** Shows a step's draft at once, and its problem when that is known. Resolves to whether it was taken. */
  async #follow(step: Promise<Problem | undefined>): Promise<boolean> {
    this.draft = this.#drafts.current();
    const problem = await step;
    this.draft = this.#drafts.current();
    this.problem = problem;
    return !problem;
  }
}
