import { isForScore } from '../kit/common-options.ts';
import { loadGame } from '../catalogue.ts';
import { dayNumber } from '../kit/calendar.ts';
import type { GameTypes } from '../kit/game.ts';
import type { GameModule } from '../kit/module.ts';
import type { Seat, SeatResult } from '../kit/seats.ts';
import { Match } from '../match/match.ts';
import { earningsOf } from '../match/points.ts';
import { computerIn, type GameRecord, seatOf } from '../match/record.ts';
import { endOf, inOrderOfEnding, type StoredGame } from './games.ts';
import {
  blankSummary,
  NO_GAMES,
  RECENT_GAMES,
  type Span,
  type Summary,
  type Tally,
  usableMemory,
} from './summary.ts';
import { dealKeyOf, firstTries, puzzleIdOf } from './tries.ts';

const DAY_MS = 86_400_000;

function addResult(tally: Tally, result: SeatResult): Tally {
  const streak = result === 'win' ? tally.streak + 1 : 0;
  return {
    wins: tally.wins + Number(result === 'win'),
    draws: tally.draws + Number(result === 'draw'),
    losses: tally.losses + Number(result === 'loss'),
    streak,
    bestStreak: Math.max(tally.bestStreak, streak),
  };
}

/** A memory with one more game in it, finished or not. */
export function remembering(
  module: GameModule,
  memory: unknown,
  record: GameRecord,
  seat: Seat,
): unknown {
  if (!module.learner) return undefined;
  const match = Match.replay(module, record);
  return match.ok
    ? module.learner.learn(usableMemory(module, memory), match.value.view(seat), match.value.deal)
    : memory;
}

/** Spans of days with one more day in them, joined where it fills a gap. */
function addDay(spans: readonly Span[], day: number): Span[] {
  const meets = ([first, last]: Span): boolean => first - 1 <= day && day <= last + 1;
  const ends = [day, ...spans.filter(meets).flat()];
  return [...spans.filter((span) => !meets(span)), [Math.min(...ends), Math.max(...ends)]];
}

function updateRuns({ runs }: Summary, record: GameRecord, result: SeatResult): Summary['runs'] {
  const difficulty = computerIn(record.players);
  // The daily challenge and a friend's deal come at no difficulty of the player's choosing.
  if (!difficulty || record.origin === 'daily' || record.origin === 'link') return runs;
  const run = runs[record.game];
  const before = run?.difficulty === difficulty ? run.wins : 0;
  return { ...runs, [record.game]: { difficulty, wins: result === 'win' ? before + 1 : 0 } };
}

function countGame(summary: Summary, module: GameModule, record: GameRecord): Summary {
  const { id, game, date, outcome, origin } = record;
  const { tallies, points, winsInARow, recent, dailyDays, dailyForks } = summary;
  const seat = seatOf(record, summary.id) ?? 0;
  const result = outcome?.[seat];
  // Practice is for learning, and must not put a streak at risk.
  if (isForScore(record.options) || !result) return summary;
  const current = result === 'win' ? winsInARow.current + 1 : 0;
  const puzzleId = puzzleIdOf(record) ?? id;
  const latest = { id, game, date, seat, result, deal: dealKeyOf(record), end: endOf(record) };
  return {
    ...summary,
    tallies: { ...tallies, [game]: addResult(tallies[game] ?? NO_GAMES, result) },
    points: points + earningsOf(module, record, seat).points,
    winsInARow: { current, best: Math.max(winsInARow.best, current) },
    recent: [...recent.slice(1 - RECENT_GAMES), latest],
    runs: updateRuns(summary, record, result),
    dailyDays: origin === 'daily' ? addDay(dailyDays, dayNumber(date)) : dailyDays,
    dailyForks: puzzleId === id ? dailyForks : { ...dailyForks, [puzzleId]: id },
  };
}

/** What a learner needs of a game that has already been replayed. */
interface Replayed {
  readonly deal: GameTypes['deal'];
  /** The last, by the seat of each person. */
  readonly views: readonly GameTypes['view'][];
}

/** By a record's entries, which it keeps when a merge gives it other ids. */
export type Replays = Map<GameRecord['entries'], Replayed>;

function learnFromGame(
  summary: Summary,
  module: GameModule,
  record: GameRecord,
  replayed?: Replayed,
): Summary {
  const seat = seatOf(record, summary.id) ?? 0;
  const before = summary.memories[record.game];
  const view = replayed?.views[seat];
  const memory = view
    ? module.learner?.learn(before, view, replayed.deal)
    : remembering(module, before, record, seat);
  const memories = { ...summary.memories, [record.game]: memory };
  const latest = [...summary.latest.slice(1 - RECENT_GAMES), record.id];
  return { ...summary, memories, latest, lastEnd: endOf(record) };
}

/** What a player's finished games add up to, in whatever order they are given. */
export async function buildSummary(
  playerId: string,
  games: readonly StoredGame[],
  replays?: Replays,
): Promise<Summary> {
  const counted = new Set(firstTries(games));
  const modules = new Map<string, GameModule>();
  const ordered = inOrderOfEnding(games);
  const laterTries = ordered
    .filter((game) => !counted.has(game) && !game.options.practice)
    .map(({ id }) => id);
  let summary: Summary = { ...blankSummary(playerId), laterTries };
  for (const record of ordered) {
    const module = modules.get(record.game) ?? (await loadGame(record.game));
    modules.set(record.game, module);
    summary = learnFromGame(summary, module, record, replays?.get(record.entries));
    if (counted.has(record)) summary = countGame(summary, module, record);
  }
  return summary;
}

/** Whether a summary shows that a game is the last to end, and the first try at its deal. */
function canAppend({ lastEnd, recent, dailyDays }: Summary, record: GameRecord): boolean {
  if (lastEnd !== null && endOf(record) <= lastEnd) return false;
  const key = dealKeyOf(record);
  if (recent.some(({ deal }) => deal === key)) return false;
  const [oldest] = recent;
  if (!oldest || recent.length < RECENT_GAMES) return true;
  // Another try may have dropped out of the recent games.
  if (record.origin !== 'daily') return oldest.end < Date.parse(record.startedAt);
  const day = dayNumber(record.date);
  const isNewDay = !dailyDays.some(([first, last]) => first <= day && day <= last);
  // In no time zone does a day begin more than a day before it does in UTC.
  return isNewDay || oldest.end < Date.parse(record.date) - DAY_MS;
}

/** A summary with one more game. Nothing, if only the whole history can tell how that game counts. */
export async function appendGame(
  summary: Summary,
  record: StoredGame,
): Promise<Summary | undefined> {
  if (!canAppend(summary, record)) return undefined;
  const module = await loadGame(record.game);
  return countGame(learnFromGame(summary, module, record), module, record);
}
