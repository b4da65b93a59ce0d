// What a quiz's client and a server say to each other.
import type { Admission, JoinRequest, LookRequest, WireAction } from '../online/wire.ts';
import type { QuizAction, QuizPlan } from './terms.ts';
import type { QuizSummary } from './view.ts';

/** Opens a quiz, and takes the host's seat. */
interface CreateQuizRequest extends QuizPlan {
  readonly protocol: number;
  readonly id: string;
  readonly kind: 'quiz';
  readonly key?: string;
}

interface QuizActRequest {
  readonly id: string;
  readonly decision?: number | null;
  /** A match's actions are refused. */
  readonly action: QuizAction | WireAction;
}

export interface QuizAdmission extends Omit<Admission, 'seat'> {
  readonly seat: number | null;
}

/** What each request about a quiz sends, and what it gets if it is accepted. */
export interface QuizRequests {
  create: { sends: CreateQuizRequest; gets: QuizAdmission };
  join: { sends: JoinRequest; gets: QuizAdmission };
  look: { sends: LookRequest; gets: QuizSummary };
  act: { sends: QuizActRequest; gets: object };
  /** It gets a `QuizReport`. */
  report: { sends: object; gets: object };
}

/** Where the host sends a picture, by its id, and where anyone fetches it, by its name in a view. */
export function pictureUrl(server: string, code: string, picture: string): string {
  return `${server}/pictures/${code}/${picture}`;
}
