import { loadGame } from '../catalogue.ts';
import { dayNumber } from '../kit/calendar.ts';
import type { GameModule } from '../kit/module.ts';
import type { Seat, SeatResult } from '../kit/seats.ts';
import { Match } from '../match/match.ts';
import { earningsOf } from '../match/points.ts';
import { computerIn, type GameRecord, seatOf } from '../match/record.ts';
import type { StoredGame } from './games.ts';
import { NO_GAMES, type Span, type Summary, type Tally, usableMemory } from './summary.ts';

const RECENT_GAMES = 60;

function counting(tally: Tally, result: SeatResult): Tally {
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
function including(spans: readonly Span[], day: number): Span[] {
  const meets = ([first, last]: Span): boolean => first - 1 <= day && day <= last + 1;
  const ends = [day, ...spans.filter(meets).flat()];
  return [...spans.filter((span) => !meets(span)), [Math.min(...ends), Math.max(...ends)]];
}

function running({ runs }: Summary, record: GameRecord, result: SeatResult): Summary['runs'] {
  const difficulty = computerIn(record.players);
  // The daily challenge and a friend's deal come at no difficulty of the player's choosing.
  if (!difficulty || record.origin === 'daily' || record.origin === 'link') return runs;
  const run = runs[record.game];
  const before = run?.difficulty === difficulty ? run.wins : 0;
  return { ...runs, [record.game]: { difficulty, wins: result === 'win' ? before + 1 : 0 } };
}

/** A summary with one more finished game in it. */
function summing(summary: Summary, module: GameModule, record: GameRecord, seat: Seat): Summary {
  const { id, game, date, outcome, origin } = record;
  const { tallies, memories, points, recent, dailyDays } = summary;
  const learnt = { ...memories, [game]: remembering(module, memories[game], record, seat) };
  const result = outcome?.[seat];
  // Practice is for learning, and must not put a streak at risk.
  if (record.options.practice || !result) return { ...summary, memories: learnt };
  return {
    id: summary.id,
    tallies: { ...tallies, [game]: counting(tallies[game] ?? NO_GAMES, result) },
    memories: learnt,
    points: points + earningsOf(module, record, seat).points,
    recent: [...recent, { id, game, date, seat, result }].slice(-RECENT_GAMES),
    runs: running(summary, record, result),
    dailyDays: origin === 'daily' ? including(dailyDays, dayNumber(date)) : dailyDays,
  };
}

/** A summary with more of its player's finished games in it, taken in the order given. */
export async function adding(summary: Summary, games: readonly StoredGame[]): Promise<Summary> {
  let sum = summary;
  for (const record of games)
    sum = summing(sum, await loadGame(record.game), record, seatOf(record, sum.id) ?? 0);
  return sum;
}
