import { at } from '../../kit/lists.ts';
import { ok, refuse, type Result } from '../../kit/result.ts';
import type { Watcher } from '../../kit/room.ts';
import { TRANSFER_MINUTES } from '../../online/wire.ts';
import type {
  Admitted,
  Command,
  Deadline,
  HostedRoom,
  Moment,
  Presence,
  Reach,
  RoomServices,
  Visitor,
} from '../../rooms/hosted-room.ts';
import type { LazyReport } from '../report.ts';
import { HOST } from '../terms.ts';
import type { Entrance, QuizSummary, QuizUpdate, RosterRow } from '../view.ts';
import { applyEntry } from './apply.ts';
import { decideEntry, type QuizRequest } from './decide.ts';
import type { QuizEntry, QuizOpening } from './entries.ts';
import { drawNickname } from './nicknames.ts';
import { lazyReportOf } from './reporting.ts';
import {
  elapsedMs,
  firstState,
  isAsking,
  isHomework,
  memberNamed,
  type QuizState,
  turnOf,
} from './state.ts';
import { viewOf } from './views.ts';

/** The fields of a match's update that a quiz has no use for. One client can then read both. */
const AS_IN_A_MATCH = { toAct: [], events: [], outcome: null, record: null } as const;
const EVERYONE: Reach = { now: 'everyone', soon: [] };
const OUTAGE: Command = { kind: 'outage' };
const RESUME: Command = { kind: 'resume' };

export interface QuizTypes {
  state: QuizState;
  action: QuizRequest;
  entry: QuizEntry;
  update: Omit<QuizUpdate, 'remainingMs' | 'present'>;
}

function entranceOf({ phase, locked }: QuizState): Entrance {
  if (phase === 'over') return 'over';
  return locked ? 'locked' : 'open';
}

function decisionOf(state: QuizState, seat: number): number | null {
  if (seat === HOST) return state.phase === 'over' || isHomework(state) ? null : state.step;
  if (state.timer.pause?.by === 'host') return null;
  return turnOf(state, at(state.members, seat))?.decision ?? null;
}

function rosterOf(state: QuizState): RosterRow[] {
  return state.members
    .filter(({ seat, plays }) => plays || seat !== HOST)
    .map(({ seat, name, plays, answers }) => ({
      seat,
      name,
      removed: !plays,
      ...(isHomework(state) && { done: answers.length }),
    }));
}

/** A quiz for many, in any of its four ways. */
export class QuizRoom implements HostedRoom<QuizTypes> {
  readonly presenceReach: Reach = { now: [], soon: [HOST] };
  readonly #opening: QuizOpening;

  constructor(opening: QuizOpening) {
    this.#opening = opening;
  }

  get dueAt(): number | null {
    return this.#opening.info.due;
  }

  start(): QuizState {
    return firstState(this.#opening);
  }

  seatOf({ members }: QuizState, key: string): number | undefined {
    return members.find((member) => member.key === key)?.seat;
  }

  keyAt({ members }: QuizState, seat: number): string | undefined {
    return members[seat]?.key;
  }

  admit(state: QuizState, visitor: Visitor, now: Moment, services: RoomServices): Result<Admitted> {
    const { key, returning, transfer, name } = visitor;
    const own = this.seatOf(state, key);
    if (own !== undefined) return ok({ seat: own });
    if (returning) return refuse('bad-token', {});
    if (transfer !== undefined) return refuse('bad-transfer', {});
    const namesake = name === undefined ? undefined : memberNamed(state, name);
    if (namesake && now.at - (namesake.releasedAt ?? -Infinity) < TRANSFER_MINUTES * 60_000)
      return ok({ seat: namesake.seat, command: { kind: 'take-seat', key } });
    if (namesake && namesake.name !== '') return refuse('name-taken', {});
    const entrance = entranceOf(state);
    if (entrance !== 'open') return refuse(entrance === 'over' ? 'quiz-over' : 'room-locked', {});
    const seat = state.members.length;
    if (seat > services.mostPupils) return refuse('room-full', {});
    const given = this.#opening.info.nicknames ? drawNickname(state, services.random) : name;
    if (given === undefined) return refuse('invalid', { field: 'name' });
    return ok({ seat, command: { kind: 'enrol', key, name: given } });
  }

  prepare(
    _state: QuizState,
    _seat: number,
    command: Command,
    now: Moment,
    { isRude }: Pick<RoomServices, 'isRude'>,
  ): QuizRequest {
    return { command, now, isRude };
  }

  decide(
    state: QuizState,
    seat: number,
    decision: number | null,
    request: QuizRequest,
  ): Result<QuizEntry> {
    return decideEntry(state, seat, decision, request);
  }

  apply(state: QuizState, entry: QuizEntry): QuizState {
    return applyEntry(state, entry);
  }

  reachOf(before: QuizState, entry: QuizEntry, after: QuizState): Reach {
    if (before.step !== after.step) return EVERYONE;
    switch (entry.kind) {
      case 'move':
      case 'take-seat':
        return { now: [entry.seat], soon: [HOST] };
      case 'join':
        return { now: [], soon: [HOST] };
      case 'lock':
      case 'unlock':
      case 'release':
        return { now: [HOST], soon: [] };
      case 'rename':
      case 'remove':
      case 'readmit':
        // In the other phases, names and answers are on show to all.
        return after.phase === 'lobby' || isAsking(after)
          ? { now: [HOST, entry.seat], soon: [] }
          : EVERYONE;
      default:
        return EVERYONE;
    }
  }

  updateFor(state: QuizState, watcher: Watcher<number>, since = 0): QuizTypes['update'] {
    const { seq, timer, rosterSeq } = state;
    const seat = watcher === 'spectator' ? null : watcher;
    return {
      seq,
      seat,
      decision: seat === null ? null : decisionOf(state, seat),
      view: viewOf(state, watcher),
      timeLimit: timer.limitMs === null ? null : timer.limitMs / 1000,
      ...(since === 0 && { room: this.#opening.info }),
      ...(seat === HOST && rosterSeq > since && { roster: rosterOf(state) }),
    };
  }

  wireUpdate(
    state: QuizState,
    watcher: Watcher<number>,
    since: number,
    { time, isPresent }: Presence,
  ): QuizUpdate {
    const { timer, members } = state;
    return Object.assign(this.updateFor(state, watcher, since), AS_IN_A_MATCH, {
      remainingMs:
        timer.limitMs === null ? null : Math.max(0, timer.limitMs - elapsedMs(timer, time)),
      present: watcher === HOST ? members.map(({ seat }) => isPresent(seat)) : [],
    });
  }

  upkeep(state: QuizState, now: Moment, isPresent: Presence['isPresent']): Command | undefined {
    const { timer, moment } = state;
    if (timer.pause) return timer.pause.by === 'outage' && isPresent(HOST) ? RESUME : undefined;
    // The two clocks drift apart only while the server is down.
    const wasDown = moment !== undefined && now.at - now.time > moment.at - moment.time + 1;
    return wasDown && (isAsking(state) || timer.limitMs !== null) ? OUTAGE : undefined;
  }

  deadline(state: QuizState, now: Moment): Deadline | undefined {
    const { phase, step: decision, timer } = state;
    const { due, way } = this.#opening.info;
    if (phase === 'over' || timer.pause) return undefined;
    // A due date is on the calendar, and does not wait for a server that is down.
    if (due !== null) return { seat: HOST, decision, time: now.time + due - now.at };
    // When the teams' time is up, the host has still to enter their answers.
    if (timer.limitMs === null || (way === 'teams' && phase === 'question')) return undefined;
    return { seat: HOST, decision, time: timer.start + timer.limitMs };
  }

  summaryFor(state: QuizState, watcher: Watcher<number>): QuizSummary {
    const seat = watcher === 'spectator' ? null : watcher;
    return { room: this.#opening.info, seat, entrance: entranceOf(state) };
  }

  reportFor(state: QuizState, seat: number): Result<LazyReport> {
    return seat === HOST ? ok(lazyReportOf(state)) : refuse('not-allowed', {});
  }

  pictureName(seat: number, id: string): string | undefined {
    const { pictures } = this.#opening;
    return seat === HOST ? pictures.find((picture) => picture.id === id)?.name : undefined;
  }

  isClosed({ deleted }: QuizState): boolean {
    return deleted;
  }
}
