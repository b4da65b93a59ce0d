import type { Clock } from '../kit/calendar.ts';
import type { HintView } from '../kit/coach.ts';
import type { GameTypes } from '../kit/game.ts';
import type { GameModule } from '../kit/module.ts';
import { type Problem, problem } from '../kit/result.ts';
import { rivalOf, type Seat } from '../kit/seats.ts';
import type { Action } from '../match/match-room.ts';
import type { Participant } from '../match/record.ts';
import { seriesOf } from '../match/series.ts';
import type { Connection, Update } from './connection.ts';
import { Countdown, timeLeftOf } from './countdown.ts';
import { type CheckpointStore, Drafts } from './drafts.ts';
import { type ScreenStep, stepOf } from './screen-step.ts';
import type { GameInfo, Phase, Snapshot, TimeLeft } from './snapshot.ts';
import { UpdateFeed } from './update-feed.ts';

/** What a session is made of. */
export interface SessionParts<T extends GameTypes = GameTypes, Id extends string = string> {
  readonly module: GameModule<T>;
  readonly info: GameInfo<Id>;
  readonly connection: Connection<T['view'], Id>;
  /** The seats at this device: one, both, or none for a spectator. */
  readonly localSeats: readonly Seat[];
  readonly checkpoints: CheckpointStore;
  readonly clock: Clock;
  /** Works out a hint that has been taken. */
  hintFor?(view: T['view']): Promise<HintView>;
}

/**
 * One game on one device, and all that a screen talks to. It turns a connection's updates into
 * snapshots, adds the pauses and hand-overs of a shared screen, and sends on what people do.
 */
export class Session<T extends GameTypes = GameTypes, Id extends string = string> {
  readonly module: GameModule<T>;
  readonly localSeats: readonly Seat[];
  readonly drafts: Drafts<T>;
  readonly #parts: SessionParts<T, Id>;
  readonly #feed: UpdateFeed<T['view'], Id>;
  readonly #listeners = new Set<(snapshot: Snapshot<T, Id>) => void>();
  readonly #timeListeners = new Set<(time: TimeLeft | null) => void>();
  readonly #countdown: Countdown;
  #snapshot: Snapshot<T, Id>;
  #step: ScreenStep = { phase: 'waiting', seat: 0, mark: 0 };
  /** What makes one moment differ from the last, and one snapshot from the last. */
  #keys = { moment: '', snapshot: '' };
  #timed: Update<T['view'], Id> | undefined;
  #hint: { decision: number; view: HintView | null; loaded: Promise<void> } | undefined;
  #holder: Seat | undefined;
  #covered = false;
  #closed = false;

  constructor(parts: SessionParts<T, Id>) {
    const { module, localSeats, checkpoints } = parts;
    this.module = module;
    this.localSeats = localSeats;
    this.#parts = parts;
    this.#feed = new UpdateFeed(localSeats.length > 0 ? localSeats : ['spectator']);
    this.#countdown = new Countdown(parts.clock, () => {
      this.#tellTime();
    });
    this.drafts = new Drafts({
      controls: module.controls,
      checkpoints,
      snapshot: () => this.#snapshot,
      decisionOf: (seat) => this.#feed.for(seat)?.decision ?? null,
      submit: (decision, move) => this.submit(decision, move),
    });
    this.#snapshot = this.#snapshotAt(0);
    this.#feed.start(parts.connection, () => {
      this.#update();
    });
  }

  get snapshot(): Snapshot<T, Id> {
    return this.#snapshot;
  }

  get info(): GameInfo<Id> {
    return this.#parts.info;
  }

  get game(): Id {
    return this.info.game;
  }

  get players(): readonly Participant[] {
    return this.info.players;
  }

  /** Whether hints and undo are to be had, in a game that has them. Online they are not. */
  get allowsAids(): boolean {
    return this.info.origin !== 'online';
  }

  /** The clock of the seat on show, if its move is timed. */
  get timeLeft(): TimeLeft | null {
    const { timeLimit } = this.#snapshot;
    return timeLimit === null ? null : timeLeftOf(this.#countdown, timeLimit);
  }

  /** Calls the listener now and at every change. Returns a function that unsubscribes it. */
  subscribe(listener: (snapshot: Snapshot<T, Id>) => void): () => void {
    this.#listeners.add(listener);
    listener(this.#snapshot);
    return () => this.#listeners.delete(listener);
  }

  /** Like `subscribe`, for `timeLeft`: at each second, and when the clock is set or stopped. */
  watchTime(listener: (time: TimeLeft | null) => void): () => void {
    this.#timeListeners.add(listener);
    listener(this.timeLeft);
    return () => this.#timeListeners.delete(listener);
  }

  /** Resolves once all is saved and the game waits for a person, or is over. */
  async settled(): Promise<Snapshot<T, Id>> {
    await this.#parts.connection.idle?.();
    if (this.#hint?.view === null) {
      await this.#hint.loaded;
      await this.#parts.connection.idle?.();
    }
    return this.#snapshot;
  }

  /**
   * Plays the move of the person whose turn it is. Like `hint`, `undo` and `resign`, it resolves once
   * the entry has been saved and announced, or to the problem if it is refused.
   */
  submit(decision: number, move: string): Promise<Problem | undefined> {
    return this.#act(decision, ['turn'], { kind: 'move', move });
  }

  /** Takes a hint, which a later snapshot holds. The clock and a half-made move go on. */
  async hint(decision: number): Promise<Problem | undefined> {
    if (this.#snapshot.hinted && decision === this.#snapshot.decision) return undefined;
    return this.#act(decision, ['turn'], { kind: 'hint' });
  }

  /** Takes back the last move that a person here made, and the rival's answer to it. */
  undo(decision: number): Promise<Problem | undefined> {
    const action = { kind: 'undo', seq: this.#snapshot.log.length } as const;
    return this.#act(decision, ['turn', 'thinking', 'waiting', 'pause'], action, this.#undoer);
  }

  /** Resigns for one of the `localSeats`. Where there are two, ask people which. */
  resign(decision: number, seat = this.#snapshot.seat): Promise<Problem | undefined> {
    const phases: Phase[] = ['turn', 'thinking', 'waiting', 'pause', 'handover'];
    return this.#act(decision, phases, { kind: 'resign' }, seat);
  }

  /** Goes on from a pause or a hand-over, or lets the computer finish its turn without its pace. */
  proceed(decision: number): void {
    const { phase, seat, mark } = this.#step;
    if (decision !== this.#snapshot.decision || this.#closed) return;
    if (phase === 'thinking') this.#parts.connection.hurry?.();
    if (phase !== 'pause' && phase !== 'handover') return;
    if (phase === 'handover') this.#holder = seat;
    const handOver = phase === 'handover' && { handOverPassed: mark };
    this.#parts.checkpoints.saveCheckpoint({ pausePassed: mark, ...handOver });
    this.#update();
  }

  /** Says whether something hides the board, such as the rules. A local game's clock then stops. */
  cover(covered: boolean): void {
    this.#covered = covered;
    this.#update();
  }

  /** Catches up with whatever another window has stored of the game. */
  async refresh(): Promise<void> {
    await this.#parts.connection.refresh?.();
  }

  /** Tries again to save a held game. It goes on if that works, and with `unsaved` in any case. */
  async release({ unsaved = false } = {}): Promise<void> {
    await this.#parts.connection.release?.(unsaved);
  }

  /** Leaves the game, which is no loss. Resolves to whether it is in the store. */
  async close(): Promise<boolean> {
    this.#closed = true;
    this.#feed.stop();
    this.#countdown.set(this.#countdown.remainingMs, false);
    return (await this.#parts.connection.close?.()) ?? this.#snapshot.saved;
  }

  /** At a shared screen it is the other person who has just moved. */
  get #undoer(): Seat {
    return this.localSeats.length > 1 ? rivalOf(this.#step.seat) : this.#step.seat;
  }

  async #act(
    decision: number,
    phases: readonly Phase[],
    action: Action,
    seat = this.#step.seat,
  ): Promise<Problem | undefined> {
    if (decision !== this.#snapshot.decision || this.#closed) return problem('late', {});
    if (!phases.includes(this.#step.phase) || !this.localSeats.includes(seat))
      return problem('not-your-turn', {});
    return this.#parts.connection.act(seat, this.#feed.for(seat)?.decision ?? null, action);
  }

  /** Works out what the screen shows from the latest updates, and tells listeners of any change. */
  #update(): void {
    const { module, localSeats } = this;
    const { connection, checkpoints } = this.#parts;
    const first = this.#feed.for(localSeats[0] ?? 0);
    if (!first || this.#closed) return;
    const step = stepOf({
      module,
      players: this.players,
      localSeats,
      toAct: first.toAct,
      log: this.#feed.log,
      checkpoint: checkpoints.checkpoint,
      holder: this.#holder,
      isSecret: (seat) => this.#isSecret(seat),
    });
    this.#step = step;
    const { phase, seat, mark } = step;
    const update = this.#feed.for(seat) ?? first;
    const onShow = !this.#covered && phase !== 'pause' && phase !== 'handover';
    for (const each of localSeats) connection.show?.(each, onShow && each === seat);
    const remainingMs = update === this.#timed ? this.#countdown.remainingMs : update.remainingMs;
    const runs = update.timeLimit !== null && !update.heldBy && (onShow || !connection.show);
    this.#countdown.set(remainingMs ?? 0, runs);
    this.#timed = update;

    // A rival's move leaves this seat's turn as it was.
    const moment = [phase, seat, phase === 'turn' ? update.decision : mark].join();
    const decision = this.#snapshot.decision + Number(moment !== this.#keys.moment);
    if (phase === 'turn' && update.hinted) this.#loadHint(decision, update.view);
    const next = this.#snapshotAt(decision);
    const { draft } = checkpoints.checkpoint;
    const shown = [moment, update.seq, next.saved, next.heldBy, !next.hint, draft, this.info];
    const [before, key] = [this.#keys.snapshot, JSON.stringify(shown)];
    this.#keys = { moment, snapshot: key };
    if (key !== before) {
      this.#snapshot = next;
      for (const listener of [...this.#listeners]) listener(this.#snapshot);
    }
    this.#tellTime();
  }

  #isSecret(seat: Seat): boolean {
    const update = this.#feed.for(seat);
    return update !== undefined && this.module.game.isSecret?.(update.view) === true;
  }

  #snapshotAt(decision: number): Snapshot<T, Id> {
    const { phase, seat } = this.#step;
    const update = this.#feed.for(seat);
    const outcome = update?.outcome ?? null;
    return {
      decision,
      phase,
      seat,
      view: phase === 'handover' ? null : (update?.view ?? null),
      toAct: update?.toAct ?? [],
      masked: phase === 'turn' && this.localSeats.length > 1 && this.#isSecret(seat),
      timeLimit: update?.timeLimit ?? null,
      canUndo: this.#feed.for(this.#undoer)?.canUndo ?? false,
      hinted: phase === 'turn' && update?.hinted === true,
      hint: this.#hint?.decision === decision ? this.#hint.view : null,
      log: this.#feed.log,
      outcome,
      series: seriesOf({ ...this.info, outcome }),
      saved: update?.saved ?? true,
      heldBy: update?.heldBy ?? null,
      record: update?.record ?? null,
    };
  }

  #loadHint(decision: number, view: T['view']): void {
    if (this.#hint?.decision === decision) return;
    // A hint that is new comes within a turn that was on show already.
    const isNew = decision === this.#snapshot.decision;
    const loaded = this.#parts.hintFor?.(view).then((hint) => {
      if (this.#hint?.decision !== decision) return;
      this.#hint.view = hint;
      if (hint.suggestion && this.#snapshot.decision === decision)
        this.drafts.suggest(hint.suggestion, isNew);
      this.#update();
    });
    this.#hint = loaded && { decision, view: null, loaded };
  }

  #tellTime(): void {
    for (const listener of [...this.#timeListeners]) listener(this.timeLeft);
  }
}
