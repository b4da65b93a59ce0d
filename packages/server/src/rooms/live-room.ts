import { type Refusal, refuse } from '../refusals.ts';
import { Attendance } from './attendance.ts';
import { Audience, type Listener } from './audience.ts';
import type { RoomContext } from './context.ts';
import type { Plan, Step } from './draft.ts';
import { Gathering } from './gathering.ts';
import { LoadedRoom, type Outcome, type Request } from './loaded-room.ts';

/** How soon a room that could not be brought up to date is tried again. */
const RETRY_MS = 1000;
const LARGEST_GROUP = 250;
/** A class would notice the wait while a log of more entries was replayed. */
const LONG_LOG = 2000;

interface Task extends Request {
  /** Makes the reply, after the group has been saved and before it is announced. */
  finish(room: LoadedRoom, outcome: Outcome): unknown;
  resolve(reply: unknown): void;
}

/**
 * A room that this node has some business with. It takes the requests that are waiting as a group:
 * it decides them, saves them, announces them, and then replies. Its state is loaded when there is
 * work to do, and can be dropped while its connections and its alarm stay.
 */
export class LiveRoom {
  readonly code: string;
  readonly attendance: Attendance;
  readonly audience: Audience;
  readonly gathering = new Gathering();
  readonly #context: RoomContext;
  readonly #onUnused: () => void;
  readonly #waiting: Task[] = [];
  #room: LoadedRoom | undefined;
  #working: Promise<void> | undefined;
  #usedAt = 0;
  #cancelAlarm: (() => void) | undefined;
  #hasDeadline = false;
  #hasUpkeep = false;
  /** Whether the store must be asked what other nodes have done. */
  #isStale = false;
  #hasFailed = false;
  #isStopped = false;

  constructor(code: string, context: RoomContext, onUnused: () => void) {
    this.code = code;
    this.#context = context;
    this.#onUnused = onUnused;
    this.attendance = new Attendance(code, context.store);
    this.audience = new Audience(this.attendance);
  }

  get isLoaded(): boolean {
    return this.#room !== undefined;
  }

  /** Carries out a request at most once, timed from now. It never rejects. */
  submit<S extends Step, T>(plan: Plan<S>, reply: (step: S) => T): Promise<T | Refusal> {
    return this.#enqueue(plan, (_, outcome) => (outcome?.ok ? reply(outcome.value as S) : outcome));
  }

  /** Like `submit`, after asking the store what other nodes have done. */
  submitFresh<S extends Step, T>(plan: Plan<S>, reply: (step: S) => T): Promise<T | Refusal> {
    this.#isStale = true;
    return this.submit(plan, reply);
  }

  /** Runs a job that enters nothing, on the room as the store has it now. It never rejects. */
  runFresh<T>(job: (room: LoadedRoom) => T): Promise<T | Refusal> {
    this.#isStale = true;
    return this.#enqueue(undefined, (room) => (room.isGone ? refuse('no-such-room') : job(room)));
  }

  /** Has the audience told of whatever another node, or the time, has changed. */
  wake(): Promise<void> {
    this.#isStale = true;
    return this.#attend();
  }

  leave(listener: Listener): void {
    this.audience.remove(listener);
    if (this.attendance.hasNews) void this.#attend();
    this.#dropIfUnused();
  }

  /** Lets the room know of an outage, and tells the audience of the time that it has given back. */
  clockSetBack(): void {
    if (this.#hasDeadline) this.audience.outdate();
    if (this.#hasDeadline || this.#hasUpkeep) void this.wake();
  }

  unloadIfIdleSince(at: number): void {
    const isNeeded = this.audience.size > 0 && (this.#room?.seq ?? 0) > LONG_LOG;
    if (this.#working || this.#usedAt > at || isNeeded) return;
    this.#room = undefined;
    this.#dropIfUnused();
  }

  /** Waits for the requests in hand, and starts no more work of its own. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#cancelAlarm?.();
    await this.#working;
  }

  /** Makes sure that a group is to come. Each ends by telling the news and setting the alarm. */
  async #attend(): Promise<void> {
    // The group in hand may be about to let someone in.
    const isAttended = this.audience.size > 0 || this.#working !== undefined;
    if (isAttended && this.#waiting.length === 0 && !this.#isStopped)
      await this.#enqueue(undefined, () => undefined);
  }

  #enqueue<T>(plan: Plan | undefined, finish: Task['finish']): Promise<T> {
    return new Promise((resolve) => {
      this.#waiting.push({ arrival: this.#context.clock.now(), plan, finish, resolve });
      this.gathering.arrived(this.#waiting.length, this.#isStale);
      this.#working ??= this.#work();
    });
  }

  async #work(): Promise<void> {
    while (this.#waiting.length > 0) {
      await this.gathering.wait(this.#waiting.length);
      const group = this.#waiting.splice(0, LARGEST_GROUP);
      const replies = await this.#serve(group).catch((error: unknown) => {
        this.#fail(error);
        this.#setAlarm(RETRY_MS, Infinity);
        return group.map(() => refuse('unavailable'));
      });
      for (const [index, task] of group.entries()) task.resolve(replies[index]);
    }
    this.#working = undefined;
    this.#usedAt = this.#context.time.now();
    this.#dropIfUnused();
  }

  async #serve(group: readonly Task[]): Promise<unknown[]> {
    const room = await this.#load();
    if (!room) {
      this.audience.dismiss();
      return group.map(() => refuse('no-such-room'));
    }
    const outcomes = await this.#carryOut(room, group);
    const replies = group.map((task, index) => this.#finish(task, room, outcomes[index]));
    // The room may have been waiting for someone who has just come in.
    const last = group.at(-1);
    if (last && room.rules.upkeep && this.attendance.hasNews && !this.#hasFailed)
      await this.#carryOut(room, [{ arrival: last.arrival }]);
    await (room.isGone ? this.#delete(room) : this.#announce(room));
    return replies;
  }

  async #load(): Promise<LoadedRoom | undefined> {
    const isStale = this.#isStale;
    this.#isStale = this.#hasFailed = false;
    const room = (this.#room ??= await LoadedRoom.open(this, this.#context));
    if (!room) return undefined;
    if (isStale || room.isBehind) await room.catchUp();
    if (isStale) await this.attendance.refresh();
    return room;
  }

  async #carryOut(room: LoadedRoom, requests: readonly Request[]): Promise<Outcome[]> {
    try {
      return await room.carryOut(requests);
    } catch (error) {
      this.#fail(error);
      return requests.map((request) => room.withoutSaving(request));
    }
  }

  #finish(task: Task, room: LoadedRoom, outcome: Outcome): unknown {
    try {
      return task.finish(room, outcome);
    } catch (error) {
      this.#context.log.failure('A request could not be carried out', error);
      return refuse('unavailable');
    }
  }

  #fail(error: unknown): void {
    this.#context.log.failure('A room could not do its work', error);
    this.#isStale = this.#hasFailed = true;
  }

  async #announce(room: LoadedRoom): Promise<void> {
    const { clock } = this.#context;
    const { rules, state } = room;
    await this.audience.announce(room, clock.now());
    const now = clock.now();
    const deadline = rules.deadline(state, now)?.time ?? Infinity;
    this.#hasDeadline = deadline < Infinity;
    this.#hasUpkeep = rules.upkeep !== undefined;
    const untilDeadline = Math.max(deadline - now.time, clock.isStopped ? RETRY_MS : 0);
    this.#setAlarm(this.#hasFailed ? RETRY_MS : untilDeadline, this.audience.untilBatch(now.at));
  }

  async #delete(room: LoadedRoom): Promise<void> {
    const { store, log } = this.#context;
    if (room.rules.isClosed(room.state)) {
      // The log says that it is closed, so the next visit or its expiry will try again.
      await store.remove(this.code).catch((error: unknown) => {
        log.failure('A room could not be deleted', error);
      });
    }
    this.#room = undefined;
    this.audience.dismiss();
  }

  #setAlarm(untilWake: number, untilBatch: number): void {
    const ms = Math.max(0, Math.min(untilWake, untilBatch));
    this.#cancelAlarm?.();
    if (this.#isStopped || ms === Infinity) return;
    // A batch is in no hurry, and can go with the next group.
    const ring = (): Promise<void> => (untilBatch < untilWake ? this.#attend() : this.wake());
    this.#cancelAlarm = this.#context.time.after(ms, ring);
  }

  /** With nobody to tell, a time-out can wait until the room is next loaded. */
  #dropIfUnused(): void {
    if (this.#room || this.#working || this.audience.size > 0) return;
    this.#cancelAlarm?.();
    this.#onUnused();
  }
}
