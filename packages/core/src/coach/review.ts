import { type GameId, loadGame } from '../catalogue.ts';
import type { Chart } from '../kit/chart.ts';
import { type Facts, GOOD_QUALITY, type Note, type Sentences } from '../kit/coach.ts';
import type { Content, PackItems } from '../kit/content.ts';
import { sum } from '../kit/figures.ts';
import { at } from '../kit/lists.ts';
import { localise } from '../kit/messages.ts';
import type { Seat } from '../kit/seats.ts';
import { Match } from '../match/match.ts';
import type { GameRecord } from '../match/record.ts';
import { loadCoach } from './catalogue.ts';
import { FEWEST_MOVES, hasEnoughMoves } from './enough-moves.ts';
import { replayOf } from './replay.ts';
import { coachMessages } from './messages.ts';

/** The least quality of each grade. */
const GRADES = { best: 0.97, good: GOOD_QUALITY, inaccuracy: 0.55, mistake: 0.25, blunder: 0 };

/** How good a move was, from `best` down to `blunder`. */
export type Grade = keyof typeof GRADES;

/** The coach's judgement of one move. */
export interface Verdict extends Note {
  /** The frame of the replay that follows the move. */
  readonly frame: number;
  /** In notation, or `null` when the time ran out. */
  readonly move: string | null;
  readonly grade: Grade | null;
}

/** Whether a move was graded below good. */
export function isSlip({ grade }: Verdict): boolean {
  return grade !== null && GRADES[grade] < GRADES.good;
}

/** All plain data, so that it can come from a worker. */
export interface Review {
  /** Whose moves are judged: the rival's, where the seat asked about only set the secret. */
  readonly seat: Seat;
  /** From 0 to 100: the mean quality of the moves. `null` where too few could be judged. */
  readonly accuracy: number | null;
  readonly summary: Sentences;
  readonly chart: Chart | null;
  readonly verdicts: readonly Verdict[];
  readonly facts: Facts;
}

/** A finished game, and the seat whose moves are to be judged. */
export interface ReviewRequest {
  readonly record: GameRecord<GameId>;
  readonly seat: Seat;
  /** What the game has learnt of this player, for habits that one game is too short to show. */
  readonly memory?: unknown;
  /** The pack that the game was dealt from, if it is still at hand. */
  readonly pack?: PackItems | undefined;
}

function gradeOf(quality: number | null): Grade | null {
  const grades = Object.keys(GRADES) as Grade[];
  return quality === null ? null : (grades.find((grade) => quality >= GRADES[grade]) ?? 'blunder');
}

/** Judges a finished game from what the player could know. Nothing, if the record does not replay. */
export async function reviewGame(
  request: ReviewRequest,
  content: Content,
): Promise<Review | undefined> {
  const { record, memory, pack } = request;
  const [module, coach] = await Promise.all([loadGame(record.game), loadCoach(record.game)]);
  const match = Match.replay(module, record);
  if (!match.ok) return undefined;
  const seat = coach.subject?.(match.value.view(request.seat)) ?? request.seat;
  const frames = replayOf(module, record, seat);
  if (!frames) return undefined;
  const turns = frames.flatMap(({ from, view, event, undone }, frame) =>
    from && !undone ? { before: from, after: view, frame, move: event?.move ?? null } : [],
  );
  if (
    !frames.some(({ event }) => event?.kind === 'move' || event?.kind === 'timeout') ||
    (coach.rates && turns.length === 0)
  ) {
    const summary = localise((language) => [coachMessages[language].noMoves]);
    return { seat, accuracy: null, summary, chart: null, verdicts: [], facts: {} };
  }

  const { notes, ...analysis } = await coach.analyse(turns, {
    last: at(frames, -1).view,
    content,
    memory,
    pack,
    ownPack: record.pack && !pack ? true : undefined,
  });
  const verdicts = notes.map((note, index) => {
    const { frame, move } = at(turns, index);
    return { ...note, frame, move, grade: gradeOf(note.quality) };
  });
  const qualities = notes.flatMap(({ quality }) => quality ?? []);
  const unrated = { seat, accuracy: null, verdicts, ...analysis };
  if (!coach.rates || notes.length === 0) return unrated;
  if (
    qualities.length === 0 ||
    turns.length < FEWEST_MOVES.playedOut ||
    !hasEnoughMoves(record, seat)
  ) {
    const summary = localise((language) => [
      ...analysis.summary[language],
      coachMessages[language].tooFewMoves,
    ]);
    return { ...unrated, summary };
  }
  const accuracy = Math.round((100 * sum(qualities)) / qualities.length);
  return { ...unrated, accuracy };
}
