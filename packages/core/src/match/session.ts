import type { GameTypes } from '../kit/game.ts';
import { at } from '../kit/lists.ts';
import type { GameModule } from '../kit/module.ts';
import { seededRandom } from '../kit/random.ts';
import type { Problem, Result } from '../kit/result.ts';
import { rivalOf, type Seat } from '../kit/seats.ts';
import type { Computer } from './computer.ts';
import { type GameEvent, eventOf } from './event.ts';
import { type Stop, stopsAhead } from './phases.ts';
import type { Entry, GameRecord, Participant } from './record.ts';
import { Saver } from './saver.ts';
import type { SessionParts } from './session-parts.ts';
import { seriesAfter, type Snapshot } from './snapshot.ts';

/**
 * Runs one game: turn order, the computer, time limits, hand-overs and saving. A front end shows
 * its snapshots and submits what people do. Each entry is saved before it is announced.
 */
export class Session<T extends GameTypes = GameTypes, Id extends string = string> {
  readonly module: GameModule<T>;
  readonly #parts: SessionParts<T, Id>;
  readonly #listeners = new Set<(snapshot: Snapshot<T>) => void>();
  readonly #saver: Saver<Id>;
  #snapshot: Snapshot<T>;
  #stops: Stop[];
  #log: readonly GameEvent[] = [];
  #decision = 0;
  #closed = false;
  #hurried = false;
  /** Saves and the computer's moves, one after another. */
  #work: Promise<void> = Promise.resolve();
  /** Ends the wait in progress: a time limit without effect, the computer's pace at once. */
  #endWait: (() => void) | undefined;
  /** Stops waiting for the move that the computer is working out. */
  #abandon: (() => void) | undefined;

  constructor(parts: SessionParts<T, Id>) {
    this.module = parts.match.module;
    this.#parts = parts;
    // As the match has read them: a stored record may lack an option, or hold more than a deal.
    const { options, deal } = parts.match;
    this.#saver = new Saver({ ...parts.record, options, deal }, parts);
    this.#stops = stopsAhead({
      match: parts.match,
      players: this.players,
      viewer: undefined,
      last: undefined,
    });
    this.#queue(async () => {
      await this.#saver.save();
      if (!this.#saver.saved) this.#goOn({});
    });
    this.#snapshot = this.#arrive();
  }

  get snapshot(): Snapshot<T> {
    return this.#snapshot;
  }

  get game(): Id {
    return this.#saver.record.game;
  }

  get players(): readonly Participant[] {
    return this.#saver.record.players;
  }

  /** The game as stored. It holds every secret, so it is not for showing. */
  get record(): GameRecord<Id> {
    return this.#saver.record;
  }

  /** Whether a full store has stopped the game, which then announces and takes nothing new. */
  get held(): boolean {
    return this.#saver.held;
  }

  /** Calls the listener now and at every change. Returns a function that unsubscribes it. */
  subscribe(listener: (snapshot: Snapshot<T>) => void): () => void {
    this.#listeners.add(listener);
    listener(this.#snapshot);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves once all is saved and the game waits for a person, or is over. */
  async settled(): Promise<Snapshot<T>> {
    let awaited: Promise<void>;
    do {
      awaited = this.#work;
      await awaited;
    } while (awaited !== this.#work);
    return this.#snapshot;
  }

  /**
   * Plays the move of the person whose turn it is. Like `resign` and `undo`, it resolves once the
   * entry has been saved and announced, or at once to the problem if it is refused. For a
   * decision that has passed it does nothing, and gives no problem.
   */
  async submit(decision: number, text: string): Promise<Problem | undefined> {
    if (!this.#awaits(decision, 'turn')) return undefined;
    const { match, clock } = this.#parts;
    if (match.overflow) return match.overflow;
    const { seat, deadline } = this.#snapshot;
    // A timer can fire late, as in a sleeping tab, and that must not lengthen the limit.
    const late = deadline !== null && clock.now() >= deadline;
    return this.#announced(
      late ? this.#take(match.enter({ kind: 'timeout', seat })) : this.#play(seat, text),
    );
  }

  /** Resigns for the person who has the screen. */
  async resign(decision: number): Promise<void> {
    if (!this.#awaits(decision, 'turn', 'thinking', 'pause', 'handover')) return;
    await this.#announced(
      this.#take(this.#parts.match.enter({ kind: 'resign', seat: this.#snapshot.seat })),
    );
  }

  /** Takes back the last move that a person made, and the computer's answer to it. */
  async undo(decision: number): Promise<Problem | undefined> {
    if (!this.#awaits(decision, 'turn', 'thinking', 'pause')) return undefined;
    const { match } = this.#parts;
    const seat = this.#undoer(this.#snapshot.seat);
    return match.overflow ?? this.#announced(this.#take(match.enter({ kind: 'undo', seat })));
  }

  /** Notes that a hint is taken, after which snapshots are `hinted`. The clock and the draft go on. */
  async hint(decision: number): Promise<Problem | undefined> {
    if (!this.#awaits(decision, 'turn') || this.#parts.match.hinted) return undefined;
    const { match } = this.#parts;
    if (match.overflow) return match.overflow;
    const { seat } = this.#snapshot;
    const entered = match.enter({ kind: 'hint', seat });
    if (!entered.ok) return entered.problem;
    const [entries, view] = [match.entries, match.view(seat)];
    this.#queue(async () => {
      await this.#saver.save({ entries });
      this.#goOn({ view, hinted: true });
    });
    return this.#announced(undefined);
  }

  /** Goes on from a pause or a hand-over, or lets the computer finish its turn without its pace. */
  proceed(decision: number): void {
    if (this.#awaits(decision, 'pause', 'handover')) {
      this.#announce();
    } else if (this.#awaits(decision, 'thinking')) {
      this.#hurried = true;
      this.#endWait?.();
    }
  }

  /** Tries again to save a `held` game. It goes on if that works, and with `unsaved` in any case. */
  async release({ unsaved = false } = {}): Promise<void> {
    this.#queue(async () => {
      if (!this.#saver.held) return;
      this.#saver.waived = unsaved;
      await this.#saver.save();
      this.#goOn();
    });
    await this.#work;
  }

  /** Stops the clock and the computer. Resolves to whether the game is in the store. */
  async close(): Promise<boolean> {
    this.#closed = true;
    this.#interrupt();
    await this.settled();
    if (!this.#saver.saved) await this.#saver.save();
    return this.#saver.saved;
  }

  #awaits(decision: number, ...phases: Snapshot['phase'][]): boolean {
    const open = this.#snapshot.decision === this.#decision;
    return open && decision === this.#decision && phases.includes(this.#snapshot.phase);
  }

  #undoer(viewer: Seat): Seat {
    return this.#parts.computer ? viewer : rivalOf(viewer);
  }

  #queue(job: () => Promise<void>): void {
    this.#work = this.#work.then(job);
  }

  async #announced(problem: Problem | undefined): Promise<Problem | undefined> {
    if (!problem) await this.#work;
    return problem;
  }

  /** Makes every answer to the present decision a late one. */
  #interrupt(): void {
    this.#decision++;
    this.#endWait?.();
    this.#endWait = undefined;
    this.#abandon?.();
  }

  #play(seat: Seat, text: string): Problem | undefined {
    const { match } = this.#parts;
    const secret = this.module.game.isSecret?.(match.view(seat));
    const random = seededRandom(`${this.#saver.record.seed}/draw/${match.entries.length}`);
    return this.#take(match.play(seat, text, random), secret);
  }

  #take(entered: Result<Entry>, secret = false): Problem | undefined {
    if (!entered.ok) return entered.problem;
    const { match, clock } = this.#parts;
    this.#interrupt();
    const last = eventOf(match, entered.value, secret);
    const outcome = match.outcome ?? null;
    const endedAt = outcome && new Date(clock.now()).toISOString();
    this.#queue(async () => {
      await this.#saver.save({ entries: match.entries, outcome, endedAt });
      this.#log = [...this.#log, last];
      this.#stops = stopsAhead({ match, players: this.players, viewer: this.#snapshot.seat, last });
      this.#goOn();
    });
    return undefined;
  }

  /** After a save, announces the next stop, or a change to this one. A held game waits to do either. */
  #goOn(change?: Partial<Snapshot<T>>): void {
    if (this.#closed) return;
    if (this.#saver.held) {
      if (change) this.#stops.unshift(this.#snapshot);
      this.#interrupt();
    }
    const shown = this.#saver.held ? { deadline: null } : change;
    this.#announce(shown && { ...this.#snapshot, ...shown, saved: this.#saver.saved });
  }

  #announce(snapshot = this.#arrive()): void {
    this.#snapshot = snapshot;
    for (const listener of [...this.#listeners]) listener(this.#snapshot);
  }

  /** Moves on to the next stop, and starts whatever runs there. */
  #arrive(): Snapshot<T> {
    const { match, series, computer } = this.#parts;
    const { game } = this.module;
    const { phase, seat } = at(this.#stops.splice(0, 1), 0);
    const decision = ++this.#decision;
    const view = match.view(seat);
    const outcome = match.outcome ?? null;
    if (phase === 'thinking' && computer) this.#queue(() => this.#think(computer, decision));
    else this.#hurried = false;
    return {
      decision,
      phase,
      seat,
      view: phase === 'handover' ? null : view,
      masked: phase === 'turn' && !computer && game.isSecret?.(view) === true,
      deadline: phase === 'turn' ? this.#startClock(seat, game.timeLimit?.(view) ?? null) : null,
      canUndo: match.canUndo(this.#undoer(seat)),
      hinted: phase === 'turn' && match.hinted,
      log: this.#log,
      outcome,
      series: outcome ? seriesAfter(series, outcome) : series,
      saved: this.#saver.saved,
    };
  }

  #startClock(seat: Seat, seconds: number | null): number | null {
    const { match, clock } = this.#parts;
    if (seconds === null || match.overflow) return null;
    this.#endWait = clock.after(seconds * 1000, () =>
      this.#take(match.enter({ kind: 'timeout', seat })),
    );
    return clock.now() + seconds * 1000;
  }

  async #think(computer: Computer, decision: number): Promise<void> {
    const { match } = this.#parts;
    if (decision === this.#decision) await this.#keepPace();
    if (decision !== this.#decision) return;
    const seat = at(match.toAct, 0);
    // Resigning, undoing and leaving queue behind this job, so it must not wait out a long search.
    const abandoned = new Promise<void>((resolve) => (this.#abandon = resolve));
    const move = await Promise.race([computer(match.view(seat), match.entries.length), abandoned]);
    if (move === undefined || decision !== this.#decision) return;
    const problem = this.#play(seat, move);
    if (problem) throw new Error(`The computer's move ${move} was refused: ${problem.code}`);
  }

  async #keepPace(): Promise<void> {
    const { clock, pace } = this.#parts;
    if (pace === 0 || this.#hurried) return;
    await new Promise<void>((resolve) => {
      const cancel = clock.after(pace, resolve);
      this.#endWait = (): void => {
        cancel();
        resolve();
      };
    });
  }
}
