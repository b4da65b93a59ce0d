import type { Arcade } from '../../arcade.ts';
import { ok, refuse, type Result } from '../../kit/result.ts';
import { checkGuestName } from '../../players/alias.ts';
import { quizKind, type StoredQuiz } from '../../storage/quiz.ts';
import type { QuizEntry } from '../room/entries.ts';
import { openingOf } from '../room/opening.ts';
import { keyOfName } from '../room/state.ts';
import { openingOfTeams } from '../room/team-log.ts';
import { TEAM_COUNTS } from '../terms.ts';
import { HostSession } from './host-session.ts';
import { Kept } from './kept.ts';
import { LocalConnection, type QuizLog } from './local-connection.ts';
import { type LocalServices, type NewQuiz, newQuiz, storePictures } from './setting-up.ts';

function readTeams(typed: readonly string[]): Result<string[]> {
  if (typed.length < TEAM_COUNTS.min || typed.length > TEAM_COUNTS.max)
    return refuse('team-count', TEAM_COUNTS);
  const names: string[] = [];
  for (const [team, each] of typed.entries()) {
    const checked = checkGuestName(each);
    if (!checked.ok) return refuse(checked.problems[0]?.code ?? 'name-length', { team });
    if (names.some((name) => keyOfName(name) === keyOfName(checked.value)))
      return refuse('name-taken', { team });
    names.push(checked.value);
  }
  return ok(names);
}

/** Quizzes for teams on one screen. They need no server. */
export class TeamQuizzes {
  readonly #arcade: Arcade;
  readonly #services: LocalServices;

  constructor(arcade: Arcade, services: LocalServices) {
    this.#arcade = arcade;
    this.#services = services;
  }

  /** Opens a quiz at its lobby. A problem with a name has that `team`, from 0. */
  async create(plan: NewQuiz, typed: readonly string[]): Promise<Result<HostSession>> {
    const { clock, random } = this.#services;
    const teams = readTeams(typed);
    if (!teams.ok) return teams;
    if (plan.questions.length === 0) return refuse('no-questions', {});
    const opening = openingOf(plan, { now: clock.now(), random, members: { teams: teams.value } });
    if (!opening.ok) return opening;
    const { info, questions, readingSeconds } = opening.value;
    const log = { questions, readingSeconds, teams: teams.value, entries: [] };
    const stored = { ...newQuiz(info, plan, this.#services), log };
    const quiz = new Kept<StoredQuiz>(this.#arcade, clock, quizKind, stored, false);
    await quiz.save();
    await storePictures(this.#arcade, plan);
    return ok(this.#open(quiz));
  }

  /**
   * Opens a stored quiz where it was left.
   *
   * @throws RangeError if it is not one for teams.
   */
  resume(quiz: StoredQuiz): HostSession {
    return this.#open(new Kept(this.#arcade, this.#services.clock, quizKind, quiz, true));
  }

  #open(quiz: Kept<StoredQuiz>): HostSession {
    const { info, log } = quiz.value;
    if (!log) throw new RangeError('This quiz is not for teams on one screen');
    const { clock } = this.#services;
    const append: QuizLog['append'] = async (count, entry) => {
      let missed: readonly QuizEntry[] = [];
      await quiz.revise(({ log: stored }) => {
        missed = stored?.entries.slice(count) ?? [];
        const own = quiz.value.log?.entries ?? [];
        return { log: { ...log, entries: [...own, ...(missed.length > 0 ? missed : [entry])] } };
      });
      return missed;
    };
    const connection = new LocalConnection(
      openingOfTeams(info, log),
      log.entries,
      { append },
      clock,
    );
    const fetchReport = (): Promise<Result<typeof connection.report>> =>
      Promise.resolve(ok(connection.report));
    return new HostSession({ connection, clock, newId: () => '', fetchReport }, quiz);
  }
}
