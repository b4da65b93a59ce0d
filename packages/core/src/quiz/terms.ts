// What a quiz is set up with, and what its members can ask of it.
import type { Language } from '../kit/messages.ts';
import type { PackQuestion } from '../kit/question.ts';

/** The seat of whoever runs a quiz. Pupils have the seats after it, in the order of their joining. */
export const HOST = 0;

/** The most questions in a quiz. */
export const MOST_QUESTIONS = 200;

/** The most bytes in all the pictures of a quiz. */
export const MOST_PICTURE_BYTES = 20 * 1024 * 1024;

/** The fewest and the most teams on one screen. */
export const TEAM_COUNTS = { min: 2, max: 6 } as const;

/** The longest time for reading a question before its options show. */
export const MOST_READING_SECONDS = 120;

/** How far off homework can be due. */
export const MOST_DUE_DAYS = 366;

/** The ways to play a quiz. */
export const QUIZ_WAYS = ['live', 'friends', 'homework', 'teams'] as const;

/** The ways to score a right answer. */
export const SCORINGS = ['accuracy', 'speed', 'none'] as const;

/** When the standings can be shown. */
export const STANDINGS_TIMES = ['always', 'end', 'never'] as const;

/** When homework can show its answers. */
export const ANSWER_TIMES = ['after-due', 'at-once'] as const;

/** A way to play a quiz. */
export type QuizWay = (typeof QUIZ_WAYS)[number];

/** A way to score a right answer. */
export type Scoring = (typeof SCORINGS)[number];

/** What a host may choose. */
export interface QuizOptions {
  /** For each question that has no limit of its own. With 0, none has a limit, as in homework. */
  readonly seconds?: number;
  readonly readingSeconds?: number;
  readonly scoring?: Scoring;
  /** Of the questions and of their options. It is on by default. */
  readonly shuffle?: boolean;
  /** An ISO instant, which makes the quiz homework. */
  readonly due?: string;
  readonly standings?: (typeof STANDINGS_TIMES)[number];
  /** Whether a reveal and the standings pass by themselves. By default they do among friends. */
  readonly advance?: boolean;
  /** Whether pupils are given names, and type none. */
  readonly nicknames?: boolean;
  /** When homework shows what is right. By default, after the due date. */
  readonly answers?: (typeof ANSWER_TIMES)[number];
  /** The name under which the host plays too, which makes it a quiz among friends. */
  readonly player?: string;
}

/** All that a host gives to open a quiz. */
export interface QuizPlan {
  readonly title?: string;
  /** That of the questions. */
  readonly language: Language;
  readonly questions: readonly PackQuestion[];
  readonly options?: QuizOptions;
}

/** What anyone with a quiz's code may know of it. It never changes. */
export interface QuizInfo extends Required<
  Pick<QuizOptions, 'scoring' | 'standings' | 'advance' | 'nicknames' | 'answers'>
> {
  readonly kind: 'quiz';
  readonly way: QuizWay;
  readonly title: string;
  /** That of the questions. */
  readonly language: Language;
  /** The number of questions. */
  readonly length: number;
  /** In milliseconds since 1970. */
  readonly due: number | null;
}

/** What only the host can ask for. `next`, `skip` and `add-time` must name the open decision. */
export type HostAction =
  /** Leaves the lobby, the reading time, a question, its reveal or the standings. */
  | { readonly kind: 'next' }
  /** Goes on to the next question. This one counts for nobody. */
  | { readonly kind: 'skip' }
  | { readonly kind: 'add-time'; readonly seconds: number }
  | { readonly kind: 'pause' | 'resume' | 'lock' | 'unlock' }
  /** Counts a typed answer to a closed question as right, or takes that back. */
  | { readonly kind: 'accept' | 'reject'; readonly number: number; readonly answer: string }
  | { readonly kind: 'rename'; readonly seat: number; readonly name: string }
  /** `release` lets the next device that gives the pupil's name take their seat. */
  | { readonly kind: 'remove' | 'readmit' | 'release'; readonly seat: number }
  /** Keeps the marks so far, without any open question. */
  | { readonly kind: 'end' };

/** What a member of a quiz can ask for. On one screen, the host gives each team's move with `enter`. */
export type QuizAction =
  | HostAction
  /** By the host. It takes the room off the server. */
  | { readonly kind: 'delete' }
  | { readonly kind: 'move'; readonly move: string }
  | { readonly kind: 'enter'; readonly seat: number; readonly move: string };
