import { ANONYMOUS } from '../players/player.ts';
import type { QuizReport } from '../quiz/report.ts';
import { keyOfName } from '../quiz/room/state.ts';
import type { StoredQuiz } from '../storage/quiz.ts';
import type { QuizSeat } from '../storage/quiz-seat.ts';
import { isSameRoom } from './merge-seats.ts';
import { alike, byId, freeId, stemOfId } from './merge.ts';

/** Teams who went on differently on two devices have played two quizzes. */
function haveForked(one: StoredQuiz, other: StoredQuiz): boolean {
  const [first = [], second = []] = [one.log?.entries, other.log?.entries];
  return !alike(first.slice(0, second.length), second.slice(0, first.length));
}

function isSameQuiz(one: StoredQuiz, other: StoredQuiz): boolean {
  return (
    stemOfId(one.id) === stemOfId(other.id) &&
    one.openedAt === other.openedAt &&
    alike(one.info, other.info) &&
    !haveForked(one, other)
  );
}

/** After the end no more can come, and a report has fewer only because a pupil has been removed. */
function answersSoFar({ over, questions }: QuizReport): number {
  return over ? 0 : questions.reduce((sum, { answered }) => sum + answered, 0);
}

/** How far a copy has got, the surest sign first, as two devices' clocks may differ. */
function progressOf({ log, report, reportedAt = 0 }: StoredQuiz): number[] {
  const marks = report
    ? [Number(report.over), report.questions.length, answersSoFar(report), reportedAt]
    : [-1];
  return [log?.entries.length ?? 0, ...marks];
}

function isFurther(there: StoredQuiz, here: StoredQuiz): boolean {
  if (alike([there.log, there.report], [here.log, here.report])) return false;
  const ours = progressOf(here);
  const leads = progressOf(there).map((each, index) => each - (ours[index] ?? 0));
  return (leads.find((lead) => lead !== 0) ?? 0) > 0;
}

/** The room stays as this device knows it, so one that has been deleted is not brought back. */
function joinQuizzes(here: StoredQuiz, there: StoredQuiz): StoredQuiz {
  const further = isFurther(there, here) ? there : here;
  const className = here.className ?? there.className;
  if (further === here && className === here.className) return here;
  const changedAt = Math.max(here.changedAt, there.changedAt);
  return { ...further, id: here.id, room: here.room, className, changedAt };
}

/** Every quiz that is here after a restore. Those that have not changed are the same objects. */
export function mergeQuizzes(
  held: readonly StoredQuiz[],
  brought: readonly StoredQuiz[],
): StoredQuiz[] {
  const quizzes = byId(held);
  for (const there of brought) {
    const copies = [...quizzes.values()].filter((each) => isSameQuiz(each, there));
    const here = copies.find(({ id }) => id === there.id) ?? copies[0];
    const quiz = here ? joinQuizzes(here, there) : { ...there, id: freeId(there.id, quizzes) };
    quizzes.set(quiz.id, quiz);
  }
  return [...quizzes.values()];
}

/** No two pupils of a quiz share a name, but a pupil who moves to another device gets a new token. */
function isSamePupil(here: QuizSeat, there: QuizSeat): boolean {
  return (
    isSameRoom(here, there) &&
    (!here.info || !there.info || alike(here.info, there.info)) &&
    here.name !== '' &&
    keyOfName(here.name) === keyOfName(there.name)
  );
}

/** A seat stays with its player here, unless it was the unnamed guest's, who has taken a name since. */
function joinSeats(here: QuizSeat, there: QuizSeat): QuizSeat {
  const later = here.token === null || there.changedAt > here.changedAt ? there : here;
  const owners = there.token === here.token ? [here, there] : [later];
  const { player } = owners.find((each) => each.player !== ANONYMOUS.id) ?? later;
  const joined = { ...later, id: here.id, server: here.server, player };
  return alike(joined, here) ? here : joined;
}

/** The same for pupils' seats. All must already name their players by their ids in the roster. */
export function mergeQuizSeats(
  held: readonly QuizSeat[],
  brought: readonly QuizSeat[],
): QuizSeat[] {
  const seats = byId(held);
  for (const there of brought) {
    const all = [...seats.values()];
    const here =
      all.find(({ token, request }) => token === there.token || request === there.request) ??
      all.find((each) => isSamePupil(each, there));
    const seat = here ? joinSeats(here, there) : { ...there, id: freeId(there.id, seats) };
    seats.set(seat.id, seat);
  }
  return [...seats.values()];
}
