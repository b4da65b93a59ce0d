// One game of a room's series: a match, with the clocks and the record that a server keeps for it.
import type { GameId } from '../catalogue.ts';
import type { GameModule } from '../kit/module.ts';
import type { Options } from '../kit/options.ts';
import { seededRandom } from '../kit/random.ts';
import type { Watcher } from '../kit/room.ts';
import { type Seat, SEATS } from '../kit/seats.ts';
import { MatchRoom, type MatchState } from '../match/match-room.ts';
import { type Entry, type GameRecord, RECORD_FORMAT } from '../match/record.ts';
import { wireEventOf } from '../online/events.ts';
import type { Deadline, Moment, RoomUpdate } from './hosted-room.ts';

/** All that chance decided of a round, and the options that it was dealt for. */
export interface Dealt {
  readonly options: Options;
  readonly seed: string;
  readonly deal: unknown;
}

export type RoundTerms = Dealt &
  Pick<GameRecord<GameId>, 'game' | 'language' | 'players' | 'clock' | 'series'>;

/** A round's entries, the latest first, each with its place in the room's log. */
interface EntryList {
  readonly seq: number;
  readonly entry: Entry;
  readonly earlier: EntryList | undefined;
}

export interface Round {
  readonly number: number;
  readonly terms: RoundTerms;
  readonly startedAt: number;
  /** Added to the match's decisions, so that a move of one round is late in the next. */
  readonly firstDecision: number;
  readonly rulesVersion: number;
  readonly referee: MatchRoom;
  readonly match: MatchState;
  readonly entries: EntryList | undefined;
  readonly deadlines: readonly Deadline<Seat>[];
  readonly record: GameRecord<GameId> | null;
}

/** A clock starts when its decision opens, and a rival's move does not touch it. */
function deadlinesOf(round: Round, time: number): Deadline<Seat>[] {
  const { referee, match, firstDecision, deadlines } = round;
  return SEATS.flatMap((seat) => {
    const limit = referee.timeLimit(match, seat);
    if (limit === null) return [];
    const decision = firstDecision + match.seats[seat].decision;
    const running = deadlines.find((each) => each.seat === seat && each.decision === decision);
    return running ?? { seat, decision, time: time + limit * 1000 };
  });
}

export function startRound(
  module: GameModule,
  terms: RoundTerms,
  { number, firstDecision }: Pick<Round, 'number' | 'firstDecision'>,
  now: Moment,
): Round {
  const referee = new MatchRoom(module, terms);
  const round: Round = {
    number,
    terms,
    startedAt: now.at,
    firstDecision,
    rulesVersion: module.game.rulesVersion,
    referee,
    match: referee.start(terms.options, terms.deal),
    entries: undefined,
    deadlines: [],
    record: null,
  };
  return { ...round, deadlines: deadlinesOf(round, now.time) };
}

function recordOf(round: Round, endedAt: number): GameRecord<GameId> {
  const { terms, rulesVersion, match } = round;
  const entries: Entry[] = [];
  for (let link = round.entries; link; link = link.earlier) entries.push(link.entry);
  const startedAt = new Date(round.startedAt).toISOString();
  return {
    format: RECORD_FORMAT,
    id: `${startedAt.replace(/\D/g, '')}-${seededRandom(`${terms.seed}/id`).token(8)}`,
    ...terms,
    origin: 'online',
    rulesVersion,
    startedAt,
    date: startedAt.slice(0, 'YYYY-MM-DD'.length),
    endedAt: new Date(endedAt).toISOString(),
    entries: entries.reverse(),
    outcome: match.position.outcome ?? null,
  };
}

/** The round after one more entry, which is number `seq` of the room's log. */
export function playEntry(round: Round, entry: Entry, seq: number, now: Moment): Round {
  const match = round.referee.apply(round.match, entry);
  const next = { ...round, match, entries: { seq, entry, earlier: round.entries } };
  next.deadlines = deadlinesOf(next, now.time);
  next.record = match.position.outcome ? recordOf(next, now.at) : null;
  return next;
}

/** A watcher's update, with the events that came after the first `since` entries of the room's log. */
export function roundUpdate(
  round: Round,
  watcher: Watcher,
  seq: number,
  since: number,
): RoomUpdate {
  const { referee, match, deadlines } = round;
  let told = match.seq;
  for (let link = round.entries; link && link.seq > since; link = link.earlier) told--;
  const update = referee.updateFor(match, watcher, told);
  const rival = deadlines.find(({ seat }) => seat !== watcher);
  return {
    seq,
    seat: update.seat,
    decision: update.decision === null ? null : round.firstDecision + update.decision,
    view: update.view,
    toAct: update.toAct,
    events: update.events.map(wireEventOf),
    narration: update.events.map(({ text, pauses }) => ({ text, pauses })),
    timeLimit: update.timeLimit,
    deadline: deadlines.find(({ seat }) => seat === watcher)?.time ?? null,
    rivalDeadline: rival?.time ?? null,
    rivalLimit: rival ? referee.timeLimit(match, rival.seat) : null,
    outcome: update.outcome,
    record: round.record,
  };
}
