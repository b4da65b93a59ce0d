import type { Arcade } from '../../arcade.ts';
import { Documents } from '../../storage/documents.ts';
import { type QuizSeat, quizSeatKind } from '../../storage/quiz-seat.ts';

/** Homework is worth coming back to for a while after it is due, as its answers show then. */
const LISTED_AFTER_MS = 7 * 86_400_000;

/** A player's seats in homework that is to come or was lately due. What is still to do comes first. */
export async function recentHomework(
  arcade: Arcade,
  playerId: string,
  now: number,
): Promise<QuizSeat[]> {
  const dueOf = ({ info }: QuizSeat): number => info?.due ?? -Infinity;
  const isOver = (seat: QuizSeat): number => Number(seat.done || dueOf(seat) <= now);
  return (await new Documents(arcade.storage, quizSeatKind).readAll())
    .filter((seat) => seat.player === playerId && dueOf(seat) > now - LISTED_AFTER_MS)
    .sort((a, b) => isOver(a) - isOver(b) || dueOf(a) - dueOf(b));
}
