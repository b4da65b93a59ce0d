import * as v from 'valibot';
import { textSchema } from '../kit/stored-text.ts';
import { idSchema } from '../match/record.ts';
import { infoSchema, instantSchema } from '../quiz/schemas.ts';
import type { QuizInfo } from '../quiz/terms.ts';
import { type DocumentKind, Documents, type Storage } from './documents.ts';

/** A pupil's seat in a quiz on a server. Several who share a device can each have one. */
export interface QuizSeat {
  readonly id: string;
  /** The id of the device's player who took it. */
  readonly player: string;
  /** The server's origin, as this device reaches it. */
  readonly server: string;
  readonly code: string;
  readonly url: string;
  /** The id of the request for the seat, which gives the token again if the answer was lost. */
  readonly request: string;
  readonly token: string | null;
  /** It is empty until a nickname has been given. */
  readonly name: string;
  /** The name that was typed to join, which a nickname or the host may have replaced since. */
  readonly typedName?: string;
  readonly info: QuizInfo | null;
  /** Whether there is nothing more to answer. */
  readonly done: boolean;
  readonly changedAt: number;
  /** A half-made answer. */
  readonly draft?: { readonly decision: number; readonly text: string };
  /** An answer that the server has yet to acknowledge. */
  readonly unsent?: { readonly id: string; readonly decision: number; readonly move: string };
}

export const quizSeatKind: DocumentKind<QuizSeat> = {
  collection: 'quiz-seats',
  format: 1,
  schema: v.object({
    id: idSchema,
    player: idSchema,
    server: textSchema,
    code: textSchema,
    url: textSchema,
    request: textSchema,
    token: v.nullable(textSchema),
    name: textSchema,
    typedName: v.optional(textSchema),
    info: v.nullable(infoSchema),
    done: v.boolean(),
    changedAt: instantSchema,
    draft: v.optional(v.object({ decision: v.number(), text: textSchema })),
    unsent: v.optional(v.object({ id: textSchema, decision: v.number(), move: textSchema })),
  }),
};

export function quizSeatsIn(storage: Storage): Documents<QuizSeat> {
  return new Documents(storage, quizSeatKind);
}
