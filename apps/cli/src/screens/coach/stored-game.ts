// A stored game's replay and review, or a refusal where its record does not replay.
import { loadGame, type Seat, type StoredGame } from '@worldcraft/core';
import {
  coachMessages,
  type Frame,
  replayOf,
  type Review,
  reviewStored,
} from '@worldcraft/core/coach';
import type { App } from '../../app.ts';
import { Refused } from '../../failures.ts';

function unreadable({ language }: App): Refused {
  return Refused.because('bad-record', coachMessages[language].broken);
}

export async function framesOf(app: App, record: StoredGame, seat: Seat): Promise<Frame[]> {
  const frames = replayOf(await loadGame(record.game), record, seat);
  if (!frames) throw unreadable(app);
  return frames;
}

export async function reviewOf(app: App, record: StoredGame, seat: Seat): Promise<Review> {
  const review = await reviewStored(app.arcade, record, seat);
  if (!review) throw unreadable(app);
  return review;
}
