import type { GameModule } from '../kit/module.ts';
import { readOptions } from '../kit/options.ts';
import { ok, refuse, type Result } from '../kit/result.ts';
import type { Watcher } from '../kit/room.ts';
import { rivalOf, type Seat, SEATS } from '../kit/seats.ts';
import { ownOptions } from '../online/options.ts';
import { type RoomSummary, TRANSFER_MINUTES, type WireUpdate } from '../online/wire.ts';
import type {
  Command,
  Deadline,
  HostedRoom,
  Moment,
  Presence,
  Reach,
  RoomServices,
  RoomUpdate,
  Visitor,
} from './hosted-room.ts';
import { dealRound } from './match-dealing.ts';
import type { MatchEntry, OpeningEntry } from './match-entries.ts';
import { applyEntry, firstState, infoOf, type RoomState, updateOf } from './match-state.ts';
import type { Dealt } from './round.ts';

/** A room is replayed whenever it is loaded, so one that is this long takes no rematch. */
const LONGEST_LOG = 10_000;
/** Reactions and offers of a seat, which nothing else would bound. */
const MOST_ASIDES = 2000;
const REACTION_GAP_MS = 1000;
const EVERYONE: Reach = { now: 'everyone', soon: [] };

interface Action {
  readonly command: Command;
  readonly now: Moment;
  /** For a command that starts a round. */
  readonly dealt?: Dealt;
}

interface Types {
  state: RoomState;
  action: Action;
  entry: MatchEntry;
  update: RoomUpdate;
}

function timeLeft(deadline: number, limit: number | null, time: number): number {
  return Math.max(0, Math.min(deadline - time, (limit ?? Infinity) * 1000));
}

/** The room of two friends: an invitation, and then a series of matches of one game. */
export class FriendMatch implements HostedRoom<Types> {
  readonly presenceReach = EVERYONE;
  readonly dueAt = null;
  readonly #module: GameModule;
  readonly #opening: OpeningEntry;

  constructor(module: GameModule, opening: OpeningEntry) {
    this.#module = module;
    this.#opening = opening;
  }

  start(): RoomState {
    return firstState(this.#opening);
  }

  seatOf({ members }: RoomState, key: string): Seat | undefined {
    return SEATS.find((seat) => members[seat]?.key === key);
  }

  keyAt({ members }: RoomState, seat: Seat): string | undefined {
    return members[seat]?.key;
  }

  admit(
    state: RoomState,
    visitor: Visitor,
    now: Moment,
  ): Result<{ seat: Seat; command?: Command }> {
    const { key, returning, transfer, name, language, options } = visitor;
    const own = this.seatOf(state, key);
    if (own !== undefined) return ok({ seat: own });
    if (returning) return refuse('bad-token', {});
    if (transfer !== undefined) {
      const offer = state.offers.find((each) => each.transfer === transfer);
      return offer && now.at - offer.at < TRANSFER_MINUTES * 60_000
        ? ok({ seat: offer.seat, command: { kind: 'take-seat', key } })
        : refuse('bad-transfer', {});
    }
    if (name === undefined) return refuse('invalid', { field: 'name' });
    if (state.round) return refuse('room-full', {});
    const { game, listing } = this.#module;
    const chosen = readOptions(game.options, { ...this.#opening.options, ...options });
    const mine = chosen.ok && ownOptions(listing, chosen.value);
    if (!mine || Object.keys(options ?? {}).some((option) => !Object.hasOwn(mine, option)))
      return refuse('invalid', { field: 'options' });
    const member = {
      key,
      name,
      language: language ?? this.#opening.member.language,
      options: mine,
    };
    return ok({ seat: 1, command: { kind: 'join', member } });
  }

  async prepare(
    { members: [host, guest], round, rematch }: RoomState,
    seat: Seat,
    command: Command,
    now: Moment,
    services: RoomServices,
  ): Promise<Action> {
    const module = this.#module;
    if (command.kind === 'join') {
      const dealt = await dealRound(
        module,
        this.#opening.options,
        [host, command.member],
        services,
      );
      return { command, now, dealt };
    }
    if (command.kind !== 'rematch' || !round || !guest || !rematch.includes(rivalOf(seat)))
      return { command, now };
    const { options, deal } = round.terms;
    const swapped = module.dealer.rematch?.(options, deal, 'human') ?? options;
    return { command, now, dealt: await dealRound(module, swapped, [host, guest], services) };
  }

  decide(
    state: RoomState,
    seat: Seat,
    decision: number | null,
    action: Action,
  ): Result<MatchEntry> {
    const { command, now, dealt } = action;
    const { round } = state;
    if (state.closed) return refuse('no-such-room', {});
    switch (command.kind) {
      case 'join':
        return round || !dealt ? refuse('room-full', {}) : ok({ ...command, seat, dealt, ...now });
      case 'cancel':
        return round ? refuse('late', {}) : ok({ ...command, seat, ...now });
      case 'take-seat':
        return ok({ ...command, seat, ...now });
      case 'offer-seat':
      case 'react': {
        const last = command.kind === 'react' ? state.reactions[seat] : undefined;
        if (last && Math.abs(now.at - last.at) < REACTION_GAP_MS) return refuse('too-fast', {});
        if (state.asides[seat] >= MOST_ASIDES) return refuse('room-spent', {});
        return ok({ ...command, seat, ...now });
      }
      case 'rematch':
        if (!round?.record) return refuse('not-over', {});
        if (state.rematch.includes(seat)) return refuse('late', {});
        if (state.seq >= LONGEST_LOG) return refuse('room-spent', {});
        return ok({ ...command, seat, ...(dealt && { dealt }), ...now });
      case 'move':
      case 'resign':
      case 'timeout': {
        if (!round) return refuse('not-started', {});
        const own = decision === null ? null : decision - round.firstDecision;
        const entry = round.referee.decide(round.match, seat, own, command);
        return entry.ok ? ok({ ...entry.value, ...now }) : entry;
      }
      default:
        return refuse('not-allowed', {});
    }
  }

  apply(state: RoomState, entry: MatchEntry): RoomState {
    return applyEntry(this.#module, state, entry);
  }

  updateFor(state: RoomState, watcher: Watcher, since = 0): RoomUpdate {
    return updateOf(state, watcher, since);
  }

  reachOf(): Reach {
    return EVERYONE;
  }

  wireUpdate(state: RoomState, watcher: Watcher, since: number, presence: Presence): WireUpdate {
    const { time, isPresent } = presence;
    const { deadline, rivalDeadline, rivalLimit, ...shown } = updateOf(state, watcher, since);
    const remainingMs = deadline === null ? null : timeLeft(deadline, shown.timeLimit, time);
    const rivalMs = rivalDeadline === null ? undefined : timeLeft(rivalDeadline, rivalLimit, time);
    return Object.assign(shown, { remainingMs, rivalMs, present: SEATS.map(isPresent) });
  }

  deadline({ round }: RoomState): Deadline | undefined {
    return round?.deadlines.toSorted((a, b) => a.time - b.time)[0];
  }

  summaryFor(state: RoomState, watcher: Watcher): RoomSummary {
    const { seat, toAct, outcome, record } = updateOf(state, watcher, state.seq);
    return { room: infoOf(state), seat, toAct, outcome, record: seat === null ? null : record };
  }

  isClosed({ closed }: RoomState): boolean {
    return closed;
  }
}
