import type { MarkedAnswer, Standing, Standings } from '../view.ts';
import { type Given, type Member, playersOf, questionAt, type QuizState } from './state.ts';

const FULL_POINTS = 1000;
const TOP = 5;
const PODIUM_PLACES = 3;
/** With equal scores a whole class can share the podium. */
const MOST_ON_PODIUM = 40;

/** Whether a question counts towards the marks. */
export function isMarked(state: QuizState, index: number): boolean {
  return questionAt(state, index).type !== 'poll' && !state.skipped.includes(index);
}

export function isGivenRight(given: Given | undefined): given is Given {
  return given !== undefined && (given.right || given.accepted);
}

function pointsOf(state: QuizState, index: number, given: Given | undefined): number {
  const { scoring } = state.opening.info;
  if (scoring === 'none' || !isGivenRight(given) || !isMarked(state, index)) return 0;
  const { points = 1, seconds = Infinity } = questionAt(state, index);
  // Added time does not stretch the limit, so a later answer never earns more than an earlier one.
  const used = scoring === 'speed' ? Math.min(given.ms / (seconds * 1000), 1) : 0;
  return Math.round(FULL_POINTS * (1 - used / 2)) * points;
}

export function resultOf(state: QuizState, member: Member, index: number): MarkedAnswer | null {
  const given = member.answers[index];
  if (!given) return null;
  const right = questionAt(state, index).type === 'poll' ? null : isGivenRight(given);
  return { given: given.given, right, points: pointsOf(state, index, given) };
}

/** A member's points for the first `count` questions. */
export function scoreOf(state: QuizState, { answers }: Member, count: number): number {
  let score = 0;
  for (let index = 0; index < count; index++) score += pointsOf(state, index, answers[index]);
  return score;
}

function markedIndexes(state: QuizState, count: number): number[] {
  return Array.from({ length: count }, (_, index) => index).filter((i) => isMarked(state, i));
}

export function markOf(
  state: QuizState,
  { answers }: Member,
  count: number,
): { right: number; marked: number } {
  const marked = markedIndexes(state, count);
  return { right: marked.filter((i) => isGivenRight(answers[i])).length, marked: marked.length };
}

/** The right answers in a row, up to the last question put. */
export function streakOf(state: QuizState, { answers }: Member): number {
  let streak = 0;
  for (let index = state.asked - 1; index >= 0; index--) {
    if (!isMarked(state, index)) continue;
    if (!isGivenRight(answers[index])) break;
    streak++;
  }
  return streak;
}

/** Every player, the best first. Of those who share a place, whoever has just gained comes first. */
export function rank(state: QuizState): Standing[] {
  const { asked } = state;
  const players = playersOf(state);
  // Otherwise, of many who are tied, the first five to have joined would be the ones shown every time.
  const first = players.length > TOP ? ((asked - 1) * TOP) % players.length : 0;
  const rows = [...players.slice(first), ...players.slice(0, first)]
    .map((member) => ({
      seat: member.seat,
      name: member.name,
      score: scoreOf(state, member, asked),
      gained: asked > 0 ? pointsOf(state, asked - 1, member.answers[asked - 1]) : 0,
    }))
    .sort((a, b) => b.score - a.score || b.gained - a.gained);
  let place = 0;
  return rows.map((row, index) => {
    if (row.score !== rows[index - 1]?.score) place = index + 1;
    return { ...row, place };
  });
}

export function standingsOf(state: QuizState, ranking: readonly Standing[]): Standings {
  if (state.opening.info.way === 'teams') return { top: ranking, more: 0 };
  const scorers = ranking.filter(({ score }) => score > 0);
  const podium = state.phase === 'over' ? scorers.filter((s) => s.place <= PODIUM_PLACES) : [];
  const top = scorers.slice(0, Math.max(TOP, Math.min(podium.length, MOST_ON_PODIUM)));
  const more = scorers.slice(top.length).filter(({ place }) => place === top.at(-1)?.place).length;
  return { top, more };
}
