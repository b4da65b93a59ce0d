// What a quiz tells each of its members.
import type { Language } from '../kit/messages.ts';
import type { AnswerKey, Picture } from '../kit/question.ts';
import type { Shown } from '../questions/notation.ts';
import type { QuizInfo } from './terms.ts';

export const PHASES = ['lobby', 'reading', 'question', 'reveal', 'standings', 'over'] as const;

/** Where a quiz has got to. In homework each pupil has their own, and the host stays in the lobby. */
export type Phase = (typeof PHASES)[number];

/** A question as it is asked. It has no `answers` during the reading time. */
export interface AskedQuestion extends Shown {
  readonly question: string;
  /** Its `id` is the name under which the server has it. */
  readonly picture?: Picture;
  /** 0, 1 or 2 times the usual. */
  readonly points: number;
  /** Whether it is a word that is read aloud. */
  readonly dictated?: boolean;
}

/** An answer, and how it was marked. */
export interface MarkedAnswer {
  /** In notation: `B`, `A,C`, or the text. */
  readonly given: string;
  /** A poll is not marked. */
  readonly right: boolean | null;
  readonly points: number;
}

/** How many chose an option or, where there are none to choose, gave an answer. */
export interface SpreadRow extends Pick<MarkedAnswer, 'given' | 'right'> {
  readonly count: number;
  /** Whether it is right only by the host's leave. */
  readonly accepted?: boolean;
}

/** What is right, and why. */
export interface Solution {
  readonly key: AnswerKey;
  readonly explanation: string;
}

/** A question that has closed. */
export interface Reveal extends Solution {
  /** A row for each option, or else the commonest answers. A class's typed ones reach only the host. */
  readonly spread: readonly SpreadRow[];
  readonly answered: number;
  readonly right: number;
}

/** A question of someone's homework, with their answer if they gave one. */
export interface Reviewed extends Solution {
  readonly number: number;
  readonly question: AskedQuestion;
  readonly result: MarkedAnswer | null;
}

/** Someone near the top. Equal scores share a place. */
export interface Standing {
  readonly seat: number;
  readonly name: string;
  readonly score: number;
  readonly place: number;
  /** By the last question. */
  readonly gained: number;
}

/** The top five or, at the end, all who share the podium. Only teams are listed with no points. */
export interface Standings {
  readonly top: readonly Standing[];
  /** How many more share the last place that is listed. */
  readonly more: number;
}

/** What someone who plays knows of themselves. */
export interface PlayerView {
  readonly name: string;
  /** Of the questions whose answers they may know. */
  readonly score: number;
  /** Their answer to the question on show. */
  readonly given: string | null;
  /** At a reveal and in the standings after it, if they answered. */
  readonly result?: MarkedAnswer;
  /** The right answers in a row, at a reveal. */
  readonly streak?: number;
  /** Whenever there are standings. */
  readonly place?: number;
  /** At the end, unless homework still hides it: `right` of `marked` questions. */
  readonly mark?: { readonly right: number; readonly marked: number };
  /** In homework that shows its answers at once, the question just answered. */
  readonly last?: Reviewed;
  /** Every question of the homework, with the `mark`. */
  readonly review?: readonly Reviewed[];
  /** Someone whom the host has removed is told nothing more, unless they are readmitted. */
  readonly removed?: boolean;
}

/** What only the host knows. All of it can be shown to the class. */
export interface HostView {
  /** How many play, and how many have answered the question on show or finished the homework. */
  readonly players: number;
  readonly answered: number;
  readonly locked: boolean;
  /** On one screen. */
  readonly teams?: readonly (PlayerView & { readonly seat: number })[];
}

/** A quiz as one member sees it. A host who plays has both sets of fields, and a spectator neither. */
export interface QuizView extends Partial<PlayerView>, Partial<HostView> {
  readonly phase: Phase;
  /** The question's, from 1. It is 0 in the lobby. */
  readonly number: number;
  /** While it is read, open or revealed. */
  readonly question: AskedQuestion | null;
  /** After an outage the clock waits for the host, but answers are taken. */
  readonly paused: 'host' | 'outage' | null;
  readonly reveal?: Reveal;
  readonly standings?: Standings;
  /** A dictated word, for the device that is to say it. It must never be shown. */
  readonly speak?: { readonly text: string; readonly language: Language };
}

/** A pupil, as the host's list has them. */
export interface RosterRow {
  readonly seat: number;
  readonly name: string;
  readonly removed: boolean;
  /** In homework, how many questions they have answered. */
  readonly done?: number;
}

/** What a quiz sends a member on joining, and whenever there is news for them. */
export interface QuizUpdate {
  readonly seq: number;
  readonly seat: number | null;
  /** The host's changes only with the phase. A pupil has one while they can answer. */
  readonly decision: number | null;
  readonly view: QuizView;
  /** The seconds that the phase lasts, with any that were added. */
  readonly timeLimit: number | null;
  /** It stands still while the quiz is paused. */
  readonly remainingMs: number | null;
  /** For the host: by seat, whether it has a connection. */
  readonly present: readonly boolean[];
  /** Sent after joining. */
  readonly room?: QuizInfo;
  /** Sent to the host after joining, and when it changes. */
  readonly roster?: readonly RosterRow[];
}

/** Whether someone new can join a quiz. */
export type Entrance = 'open' | 'locked' | 'over';

/** The answer to `look`, for a quiz. */
export interface QuizSummary {
  readonly room: QuizInfo;
  readonly seat: number | null;
  readonly entrance: Entrance;
}
