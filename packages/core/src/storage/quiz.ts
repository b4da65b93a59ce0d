import * as v from 'valibot';
import { textSchema } from '../kit/stored-text.ts';
import { idSchema } from '../match/record.ts';
import { code, count } from '../online/reading.ts';
import { questionSchema } from '../questions/schema.ts';
import type { QuizReport } from '../quiz/report.ts';
import { reportSchema } from '../quiz/report-schema.ts';
import { replays, type TeamLog } from '../quiz/room/team-log.ts';
import { infoSchema, instantSchema } from '../quiz/schemas.ts';
import { MOST_QUESTIONS, MOST_READING_SECONDS, type QuizInfo, TEAM_COUNTS } from '../quiz/terms.ts';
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
  /** When that report was first seen. */
  readonly reportedAt?: number;
  /** The ids of all its pictures, those of questions yet to be asked too. They stay while it does. */
  readonly pictures: readonly string[];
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
  readonly log: TeamLog | null;
}

/** Six teams who answer the longest quiz need a twentieth of this. */
const MOST_ENTRIES = 50_000;

const finite = v.pipe(v.number(), v.finite());
const moment = { at: finite, time: finite };
const address = v.pipe(textSchema, v.regex(/^https?:\/\/\S+$/));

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
    number: v.pipe(count, v.minValue(1)),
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

const teamLog = v.object({
  questions: v.pipe(v.array(questionSchema), v.minLength(1), v.maxLength(MOST_QUESTIONS)),
  readingSeconds: v.pipe(count, v.maxValue(MOST_READING_SECONDS)),
  teams: v.pipe(v.array(textSchema), v.minLength(TEAM_COUNTS.min), v.maxLength(TEAM_COUNTS.max)),
  entries: v.pipe(v.array(entry), v.maxLength(MOST_ENTRIES)),
});

function holdsTogether({ info, report, room, log }: StoredQuiz): boolean {
  return (
    (info.way === 'homework') === (info.due !== null) &&
    info.length <= MOST_QUESTIONS &&
    (report?.questions.length ?? 0) <= info.length &&
    (info.way === 'teams' ? !room && log !== null && replays(info, log) : !log)
  );
}

export const quizKind: DocumentKind<StoredQuiz> = {
  collection: 'quizzes',
  format: 1,
  schema: v.pipe(
    v.object({
      id: idSchema,
      info: infoSchema,
      className: v.nullable(textSchema),
      openedAt: instantSchema,
      changedAt: instantSchema,
      report: v.nullable(reportSchema),
      reportedAt: v.optional(instantSchema),
      pictures: v.optional(v.array(idSchema), []),
      room: v.nullable(
        v.object({
          server: address,
          code,
          url: address,
          token: textSchema,
          unsentPictures: v.array(idSchema),
        }),
      ),
      log: v.nullable(teamLog),
    }),
    v.check((quiz) => holdsTogether(quiz)),
  ),
};
