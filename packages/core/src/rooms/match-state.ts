import type { GameModule } from '../kit/module.ts';
import type { Watcher } from '../kit/room.ts';
import { type Seat, SEATS } from '../kit/seats.ts';
import { seriesOf } from '../match/series.ts';
import type { Reaction, RoomInfo } from '../online/wire.ts';
import type { Member, Moment, RoomUpdate } from './hosted-room.ts';
import type { MatchEntry, OpeningEntry } from './match-entries.ts';
import { type Dealt, playEntry, type Round, roundUpdate, startRound } from './round.ts';

type BySeat<T> = readonly [T, T];

interface Reacted {
  readonly reaction: Reaction;
  readonly seq: number;
  readonly at: number;
}

/** A room of two friends after some entries. */
export interface RoomState {
  readonly opening: OpeningEntry;
  readonly seq: number;
  readonly members: readonly [Member, Member?];
  /** There is none until the rival joins. */
  readonly round: Round | undefined;
  readonly rematch: readonly Seat[];
  /** The last entry that changed the room's `infoOf`. */
  readonly infoSeq: number;
  /** Each seat's latest. */
  readonly reactions: BySeat<Reacted | undefined>;
  /** The seats that can be moved, each by the hash of a code. */
  readonly offers: readonly { seat: Seat; transfer: string; at: number }[];
  readonly asides: BySeat<number>;
  readonly closed: boolean;
}

function withSeat<T>(values: BySeat<T>, seat: Seat, value: T): BySeat<T> {
  return seat === 0 ? [value, values[1]] : [values[0], value];
}

export function firstState(opening: OpeningEntry): RoomState {
  return {
    opening,
    seq: 1,
    members: [opening.member],
    round: undefined,
    rematch: [],
    infoSeq: 1,
    reactions: [undefined, undefined],
    offers: [],
    asides: [0, 0],
    closed: false,
  };
}

function namesOf({ members }: RoomState): string[] {
  return members.flatMap((member) => member?.name ?? []);
}

function nextRound(module: GameModule, state: RoomState, dealt: Dealt, now: Moment): RoomState {
  const { game, clock, member } = state.opening;
  const last = state.round?.record;
  const terms = {
    game,
    language: member.language,
    ...(clock && { clock }),
    players: namesOf(state).map((name) => ({ kind: 'person', id: null, name }) as const),
    ...(last && { series: { previous: last.id, ...seriesOf(last) } }),
    ...dealt,
  };
  const place = { number: (state.round?.number ?? 0) + 1, firstDecision: last ? state.seq : 0 };
  const round = startRound(module, terms, place, now);
  return { ...state, round, rematch: [], infoSeq: state.seq };
}

export function applyEntry(module: GameModule, before: RoomState, entry: MatchEntry): RoomState {
  const state = { ...before, seq: before.seq + 1 };
  const { seq, members, offers, asides, round } = state;
  const { seat, at } = entry;
  const others = (): RoomState['offers'] => offers.filter((offer) => offer.seat !== seat);
  const counted = (): RoomState['asides'] => withSeat(asides, seat, asides[seat] + 1);
  switch (entry.kind) {
    case 'join':
      return nextRound(
        module,
        { ...state, members: [members[0], entry.member] },
        entry.dealt,
        entry,
      );
    case 'rematch':
      return entry.dealt
        ? nextRound(module, state, entry.dealt, entry)
        : { ...state, rematch: [seat], infoSeq: seq };
    case 'react': {
      const reactions = withSeat(state.reactions, seat, { reaction: entry.reaction, seq, at });
      return { ...state, reactions, asides: counted() };
    }
    case 'offer-seat': {
      const offer = { seat, transfer: entry.transfer, at };
      return { ...state, offers: [...others(), offer], asides: counted() };
    }
    case 'take-seat': {
      const [host, guest] = members;
      const { key } = entry;
      const moved: RoomState['members'] =
        seat === 0 ? [{ ...host, key }, guest] : [host, guest && { ...guest, key }];
      return { ...state, members: moved, offers: others() };
    }
    case 'cancel':
      return { ...state, closed: true };
    default: {
      if (!round) throw new RangeError('A room has a move from before its rival joined');
      const played =
        entry.kind === 'move'
          ? { kind: entry.kind, seat, move: entry.move }
          : { kind: entry.kind, seat };
      state.round = playEntry(round, played, seq, entry);
      return state;
    }
  }
}

export function infoOf(state: RoomState): RoomInfo {
  const { opening, round, rematch } = state;
  const { wins = [0, 0], games = 0 } = round?.terms.series ?? {};
  return {
    game: opening.game,
    language: opening.member.language,
    options: round?.terms.options ?? opening.options,
    clock: opening.clock,
    names: namesOf(state),
    round: round?.number ?? 0,
    series: { wins, games },
    rematch,
  };
}

function lobbyUpdate(seq: number, watcher: Watcher): RoomUpdate {
  return {
    seq,
    seat: watcher === 'spectator' ? null : watcher,
    decision: null,
    view: {},
    toAct: [],
    events: [],
    narration: [],
    timeLimit: null,
    deadline: null,
    rivalDeadline: null,
    rivalLimit: null,
    outcome: null,
    record: null,
  };
}

export function updateOf(state: RoomState, watcher: Watcher, since: number): RoomUpdate {
  const { seq, round, infoSeq } = state;
  const update = round ? roundUpdate(round, watcher, seq, since) : lobbyUpdate(seq, watcher);
  const reactions = SEATS.flatMap((seat) => {
    const last = state.reactions[seat];
    return last && since > 0 && last.seq > since ? { seat, reaction: last.reaction } : [];
  });
  if (infoSeq <= since && reactions.length === 0) return update;
  return {
    ...update,
    ...(infoSeq > since && { room: infoOf(state) }),
    ...(reactions.length > 0 && { reactions }),
  };
}
