import type { Language } from '../kit/messages.ts';
import { rivalOf } from '../kit/seats.ts';
import { explainOnlineProblem } from './explain.ts';
import { onlineMessages } from './messages.ts';
import type { RoomState } from './room-state.ts';

/** What is wrong with a room's connection, if anything. */
export function describeLink(state: RoomState, language: Language): string | undefined {
  const { closed, link, sending } = state;
  const text = onlineMessages[language];
  if (closed) return explainOnlineProblem(closed, language);
  if (link === 'lost') return sending ? text.lostWithMove : text.lost;
  return link === 'connecting' ? text.connecting : undefined;
}

/** Where a rematch stands for this device: its button's label, and what to say beside it. */
export function describeRematch(
  { info, seat }: RoomState,
  language: Language,
): { label: string; note: string | undefined; asked: boolean } {
  const text = onlineMessages[language].rematch;
  const [asker] = info?.rematch ?? [];
  if (!info || asker === undefined) return { label: text.ask, note: undefined, asked: false };
  if (asker === seat)
    return { label: text.asked, note: text.waiting(info.names[rivalOf(seat)] ?? ''), asked: true };
  return { label: text.accept, note: text.offered(info.names[asker] ?? ''), asked: false };
}
