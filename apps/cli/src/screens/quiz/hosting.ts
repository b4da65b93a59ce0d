import { onlineMessages } from '@worldcraft/core/online';
import type { NewQuiz, StoredQuiz } from '@worldcraft/core/quiz';
import type { App } from '../../app.ts';
import { noteOwnRoom, ownServer } from '../../hosting/own-rooms.ts';
import { roomMessages } from '../../messages/online-messages.ts';
import { canAsk } from '../guests.ts';
import { askKey, showBusy } from '../online/asking.ts';
import type { Place } from '../online/client.ts';
import {
  type EnteredQuiz,
  quizHostFor,
  refusal,
  reopen,
  unlessRefused,
  whyNotReady,
} from './client.ts';
import { ReportFile } from './report-file.ts';

export async function openQuiz(
  app: App,
  place: Place,
  plan: NewQuiz,
  key?: string,
): Promise<EnteredQuiz> {
  const isNamed = typeof place === 'string';
  const { language } = app;
  await showBusy(
    app,
    isNamed ? onlineMessages[language].connecting : roomMessages[language].entering.starting,
  );
  const server = isNamed ? undefined : await ownServer(app, place);
  const url = server?.url ?? (place as string);
  const created = await quizHostFor(app).create({ server: url, key }, plan);
  const needsKey = !created.ok && created.problem.code === 'bad-key' && key === undefined;
  const typed = needsKey && canAsk(app) && (await askKey(app, () => plan.title ?? ''));
  if (typed) return openQuiz(app, place, plan, typed);
  const host = unlessRefused(app, created);
  if (!isNamed) noteOwnRoom(app, host.snapshot.code, place);
  return { session: host, host, server };
}

/** Goes back to a quiz. Its report goes where it last did, unless another file is named. */
export async function resumeQuiz(
  app: App,
  quiz: StoredQuiz,
  file = ReportFile.lastOf(app, quiz.id),
): Promise<EnteredQuiz> {
  const entered = await reopen(app, quiz);
  const refused = await whyNotReady(app, entered.session);
  if (refused) throw refusal(app, refused);
  return { ...entered, file };
}
