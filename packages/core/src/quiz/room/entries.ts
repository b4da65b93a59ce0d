// The log of a quiz. Servers and devices store it, so every later release must read it.
import type { AnyQuestion } from '../../kit/question.ts';
import type { Moment } from '../../rooms/hosted-room.ts';
import type { HostAction, QuizInfo } from '../terms.ts';

/** The version of the rules by which a log is replayed. */
export const QUIZ_RULES = 1;

export interface QuizOpening {
  readonly kind: 'quiz';
  readonly rulesVersion: number;
  readonly info: QuizInfo;
  /** As they are asked, each with its own time limit if it has one. */
  readonly questions: readonly AnyQuestion[];
  readonly readingSeconds: number;
  /** The name under which a server has each picture, by its id. */
  readonly pictures: readonly { readonly id: string; readonly name: string }[];
  /** The hash of the host's token, and their name if they play. */
  readonly host: { readonly key: string; readonly name: string };
  /** On one screen, their names. */
  readonly teams: readonly string[];
}

export type QuizEntry = Moment &
  (
    | HostAction
    | { readonly kind: 'join'; readonly key: string; readonly name: string }
    | { readonly kind: 'take-seat'; readonly seat: number; readonly key: string }
    /** It holds its mark, so that no later change to marking can alter a report. */
    | {
        readonly kind: 'move';
        readonly seat: number;
        readonly given: string;
        readonly right: boolean;
        readonly rude?: boolean;
      }
    | { readonly kind: 'timeout' | 'outage' | 'delete' }
  );
