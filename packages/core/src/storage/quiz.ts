import * as v from 'valibot';
import type { AnyQuestion } from '../kit/question.ts';
import { textSchema } from '../kit/stored-text.ts';
import { idSchema } from '../match/record.ts';
import { questionSchema } from '../questions/schema.ts';
import type { QuizReport } from '../quiz/report.ts';
import { reportSchema } from '../quiz/report-schema.ts';
import type { QuizEntry } from '../quiz/room/entries.ts';
import { infoSchema } from '../quiz/schemas.ts';
import type { QuizInfo } from '../quiz/terms.ts';
import type { DocumentKind } from './documents.ts';

/** A quiz that this device hosts or has hosted, with its marks. */
export interface StoredQuiz {
  /** Ids sort by the time of opening. */
  readonly id: string;
  readonly info: QuizInfo;
  /** The class that it is filed under. */
  readonly className: string | null;
  /** In milliseconds since 1970. */
  readonly openedAt: number;
  readonly changedAt: number;
  /** As it was when this device last saw it. */
  readonly report: QuizReport | null;
  /** Its room, for as long as a server has that. */
  readonly room: {
    readonly server: string;
    readonly code: string;
    readonly url: string;
    readonly token: string;
    /** The ids of the pictures that the server still lacks. */
    readonly unsentPictures: readonly string[];
  } | null;
  /** The log of teams on one screen. */
  readonly log: {
    readonly questions: readonly AnyQuestion[];
    readonly readingSeconds: number;
    readonly teams: readonly string[];
    readonly entries: readonly QuizEntry[];
  } | null;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const moment = { at: v.number(), time: v.number() };

/** Those that teams can lead to. */
const entry = v.variant('kind', [
  v.object({
    kind: v.picklist(['next', 'skip', 'pause', 'resume', 'lock', 'unlock', 'end']),
    ...moment,
  }),
  v.object({ kind: v.picklist(['timeout', 'outage']), ...moment }),
  v.object({ kind: v.literal('add-time'), seconds: count, ...moment }),
  v.object({
    kind: v.picklist(['accept', 'reject']),
    number: count,
    answer: textSchema,
    ...moment,
  }),
  v.object({ kind: v.literal('rename'), seat: count, name: textSchema, ...moment }),
  v.object({ kind: v.picklist(['remove', 'readmit', 'release']), seat: count, ...moment }),
  v.object({
    kind: v.literal('move'),
    seat: count,
    given: textSchema,
    right: v.boolean(),
    ...moment,
  }),
]);

export const quizKind: DocumentKind<StoredQuiz> = {
  collection: 'quizzes',
  format: 1,
  schema: v.object({
    id: idSchema,
    info: infoSchema,
    className: v.nullable(textSchema),
    openedAt: v.number(),
    changedAt: v.number(),
    report: v.nullable(reportSchema),
    room: v.nullable(
      v.object({
        server: textSchema,
        code: textSchema,
        url: textSchema,
        token: textSchema,
        unsentPictures: v.array(idSchema),
      }),
    ),
    log: v.nullable(
      v.object({
        questions: v.array(questionSchema),
        readingSeconds: count,
        teams: v.array(textSchema),
        entries: v.array(entry),
      }),
    ),
  }),
};
