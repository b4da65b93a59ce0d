// A tab stays with its own seat in a quiz. It keeps the seat whole, in case the store cannot.
import type { QuizSeat } from '@worldcraft/core/quiz';
import { readJson, writeItem } from '$lib/storage/web-storage.ts';

type Place = Pick<QuizSeat, 'code' | 'player'>;

function keyOf({ code, player }: Place): string {
  return `worldcraft.quiz ${code} ${player}`;
}

/** Gives `null` if the tab has left its seat, and nothing if it never had one. */
export function readTabSeat(place: Place): QuizSeat | null | undefined {
  return readJson('session', keyOf(place)) as QuizSeat | null | undefined;
}

export function writeTabSeat(place: Place, seat: QuizSeat | null): void {
  const lasting = seat && { ...seat, draft: undefined, unsent: undefined };
  writeItem('session', keyOf(place), JSON.stringify(lasting));
}
