import { clockOf, type Problem, type Result } from '@worldcraft/core';
import {
  explainQuizProblem,
  type HostSession,
  marksMessages,
  type PupilSession,
  QuizHost,
  type QuizInfo,
  type QuizSession,
  QuizStore,
  type StoredQuiz,
  TeamQuizzes,
  uploadWith,
} from '@worldcraft/core/quiz';
import type { App } from '../../app.ts';
import { type Complaint, Refused } from '../../failures.ts';
import type { NearbyServer } from '../../hosting/ensure-server.ts';
import { canAsk } from '../guests.ts';
import { serverFor, servicesFor } from '../online/client.ts';
import type { ReportFile } from './report-file.ts';

/** A quiz that has been entered, with its server if that is this computer's own. */
export interface EnteredQuiz {
  readonly session: QuizSession;
  /** The same session, for its host or for a pupil. A spectator has neither. */
  readonly host?: HostSession;
  readonly pupil?: PupilSession;
  readonly server?: NearbyServer;
  readonly file?: ReportFile;
}

const clock = clockOf<NodeJS.Timeout>(globalThis);

export function quizHostFor(app: App): QuizHost {
  return new QuizHost(app.arcade, { ...servicesFor(app), upload: uploadWith(fetch) });
}

export function teamsFor({ arcade, random }: App): TeamQuizzes {
  return new TeamQuizzes(arcade, { clock, random });
}

export function storedQuizzes({ arcade }: App): Promise<StoredQuiz[]> {
  return new QuizStore(arcade, clock).all();
}

export function titleOf({ language }: App, info: QuizInfo | null): string {
  return info?.title.trim() ? info.title : marksMessages[language].untitled;
}

export function complaintOf({ language }: App, problem: Problem): Complaint {
  return { ...problem, message: explainQuizProblem(problem, language) };
}

export function refusal(app: App, problem: Problem): Refused {
  return new Refused([complaintOf(app, problem)]);
}

export function unlessRefused<T>(app: App, result: Result<T>): T {
  if (result.ok) return result.value;
  throw refusal(app, result.problem);
}

/** Why a session cannot be used, which is then closed. Only a person waits for a server that is down. */
export async function whyNotReady(app: App, session: QuizSession): Promise<Problem | undefined> {
  const refused = await session.ready;
  if (!refused || (canAsk(app) && !session.snapshot.closed)) return undefined;
  await session.close();
  return refused;
}

/** Opens a stored quiz that has a room or is for teams. A room of this computer's own is served again. */
export async function reopen(
  app: App,
  quiz: StoredQuiz,
): Promise<EnteredQuiz & { readonly host: HostSession }> {
  const server = quiz.room ? await serverFor(app, quiz.room) : undefined;
  // Another program may have taken the port since.
  const room = quiz.room && { ...quiz.room, server: server?.url ?? quiz.room.server };
  const host = room ? quizHostFor(app).resume({ ...quiz, room }) : teamsFor(app).resume(quiz);
  return { session: host, host, server };
}
