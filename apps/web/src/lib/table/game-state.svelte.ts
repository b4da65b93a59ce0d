import {
  type CellRatings,
  changesScreen,
  type GameId,
  type GameInfo,
  type GameTypes,
  type Gesture,
  Narrator,
  type Problem,
  type Seat,
  type Session,
  type Snapshot,
  type TimeLeft,
} from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';
import { noteScreenChange } from '$lib/ui/press-guard.ts';

export type GameSession = Session<GameTypes, GameId>;

function cursorOf(draft: unknown): string | undefined {
  const cursor = draft instanceof Object && 'cursor' in draft && draft.cursor;
  return typeof cursor === 'string' ? cursor : undefined;
}

/** A session as reactive state. Every decision about the game is the session's. */
export class GameState {
  readonly session: GameSession;
  snapshot: GameSession['snapshot'];
  info: GameInfo<GameId>;
  draft: unknown = $state.raw();
  timeLeft: TimeLeft | null = $state.raw(null);
  /** Why the last move was refused. */
  problem: Problem | undefined = $state.raw();
  /** The last of the steps that are under way or waiting for one that is. */
  #pending: Promise<boolean> | undefined;
  /** Counts the changes, as of screen or seat, after which a waiting step is not taken. */
  #screen = 0;

  constructor(session: GameSession) {
    this.session = session;
    this.snapshot = $state.raw(session.snapshot);
    this.info = $state.raw(session.info);
    session.subscribe((snapshot) => {
      this.#noteChanges(this.snapshot, snapshot);
      this.snapshot = snapshot;
      this.info = session.info;
      this.draft = session.drafts.current();
    });
    session.watchTime((time) => (this.timeLeft = time));
  }

  get ratings(): CellRatings | undefined {
    return this.snapshot.hint?.ratings;
  }

  get narrator(): Narrator {
    const { module, localSeats } = this.session;
    const { info } = this;
    return new Narrator({ module, localSeats, info, players: info.players }, app.language);
  }

  /** Whether the person at the screen is to move. */
  get open(): boolean {
    return this.snapshot.phase === 'turn';
  }

  /** Whether anyone here has made a move, or part of one. */
  get isBegun(): boolean {
    const { drafts, localSeats } = this.session;
    return this.snapshot.log.some(({ seat }) => localSeats.includes(seat)) || drafts.isBegun;
  }

  /** Changes the draft, from where any typed text has left it. Out of turn, only the cursor moves. */
  act(gesture: Gesture, typed?: string): Promise<boolean> {
    const movesCursor = gesture.kind === 'arrow' || gesture.kind === 'point';
    return this.#enqueue(
      () => (movesCursor || this.open) && this.session.drafts.gesture(gesture, typed),
    );
  }

  /** Given a function, it picks the cell that this names once earlier steps have been taken. */
  pick(cell: string | (() => string)): Promise<boolean> {
    return this.#enqueue(() =>
      this.session.drafts.gesture({
        kind: this.open ? 'pick' : 'point',
        cell: typeof cell === 'string' ? cell : cell(),
      }),
    );
  }

  enter(text: string): Promise<boolean> {
    return this.#enqueue(() => this.open && this.session.drafts.enter(text));
  }

  dropWaitingSteps(): void {
    this.#screen++;
  }

  proceed(): void {
    this.session.proceed(this.snapshot.decision);
  }

  undo(): Promise<boolean> {
    return this.#showStep(this.session.undo(this.snapshot.decision));
  }

  hint(): Promise<boolean> {
    return this.#enqueue(() => this.open && this.session.hint(this.snapshot.decision));
  }

  resign(seat: Seat): Promise<boolean> {
    return this.#showStep(this.session.resign(this.snapshot.decision, seat));
  }

  #setsSecret({ phase, view }: Snapshot): boolean {
    return phase === 'turn' && view !== null && this.session.module.game.isSecret?.(view) === true;
  }

  #noteChanges(before: Snapshot, after: Snapshot): void {
    // Setting a secret has a board of its own: the sea comes up where the fleet's Start was.
    const hasSetSecret = this.#setsSecret(before) && !this.#setsSecret(after);
    const isNewScreen = changesScreen(before, after) || hasSetSecret;
    const isNewSeat = before.seat !== after.seat;
    if (isNewScreen) noteScreenChange({ unprompted: true });
    if (isNewScreen || isNewSeat) this.#screen++;
    if (before.decision !== after.decision) this.problem = undefined;
    // Two people at one board share its cursor, so that focus stays on the cell just played.
    const cell = isNewSeat && !isNewScreen && cursorOf(this.draft);
    if (cell) void this.session.drafts.gesture({ kind: 'point', cell });
  }

  /**
   * Takes a step now, or after the move that is still being saved, so that quick typing loses no
   * key. A step that was meant for one screen or seat is never taken on another.
   */
  #enqueue(step: () => Promise<Problem | undefined> | false): Promise<boolean> {
    const screen = this.#screen;
    const take = async (): Promise<boolean> => {
      const taken = this.#screen === screen && step();
      return taken && this.#showStep(taken);
    };
    const done = (this.#pending?.then(take, take) ?? take()).finally(() => {
      if (this.#pending === done) this.#pending = undefined;
    });
    this.#pending = done;
    return done;
  }

  /** Shows a step's draft at once, and its problem when that is known. Resolves to whether it was taken. */
  async #showStep(step: Promise<Problem | undefined>): Promise<boolean> {
    this.draft = this.session.drafts.current();
    const problem = await step;
    this.draft = this.session.drafts.current();
    this.problem = problem?.code === 'late' ? undefined : problem;
    return !problem;
  }
}
