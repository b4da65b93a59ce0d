// What hosting on a server and on one screen have in common.
import type { Arcade } from '../../arcade.ts';
import type { Clock } from '../../kit/calendar.ts';
import type { Random } from '../../kit/random.ts';
import { pictureIdsOf } from '../../packs/pack.ts';
import { keepPictures } from '../../packs/pictures.ts';
import type { StoredQuiz } from '../../storage/quiz.ts';
import type { QuizInfo, QuizPlan } from '../terms.ts';

/** A quiz to open from this device. */
export interface NewQuiz extends QuizPlan {
  readonly className?: string;
  /** As `data:` URLs by id, the bytes of those pictures that this device's store may lack. */
  readonly pictures?: Readonly<Record<string, string>>;
}

export interface LocalServices {
  readonly clock: Clock;
  readonly random: Random;
}

export function newQuiz(
  info: QuizInfo,
  { className, questions }: NewQuiz,
  { clock, random }: LocalServices,
): StoredQuiz {
  const now = clock.now();
  return {
    id: `${new Date(now).toISOString().replace(/\D/g, '')}-${random.token(8)}`,
    ...{ info, className: className ?? null, openedAt: now, changedAt: now },
    pictures: pictureIdsOf({ kind: 'questions', items: questions }),
    ...{ report: null, room: null, log: null },
  };
}

/** The report shows a quiz's pictures long after its file has gone. */
export async function storePictures(
  arcade: Arcade,
  { questions, pictures }: NewQuiz,
): Promise<void> {
  if (!pictures) return;
  const { storage } = arcade;
  const pack = { name: '', kind: 'questions', items: questions, pictures } as const;
  await arcade.tryWrite(storage.store.exclusive(() => keepPictures(storage, pack)));
}
