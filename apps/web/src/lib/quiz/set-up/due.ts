// Due dates, as a date field has them, on this device's calendar.
import { endOfDay, MOST_DUE_DAYS } from '@worldcraft/core/quiz';
import { app } from '$lib/app.svelte.ts';

const USUAL_DAYS = 7;

function dayFromToday(days: number): string {
  const { year, month, day } = app.arcade.today();
  return new Date(Date.UTC(year, month - 1, day + days)).toISOString().slice(0, 10);
}

export function usualDueDay(): string {
  return dayFromToday(USUAL_DAYS);
}

/** The last of them must end within the server's limit. */
export function dueDays(): { first: string; last: string } {
  return { first: dayFromToday(0), last: dayFromToday(MOST_DUE_DAYS - 2) };
}

export function canBeDue(day: string): boolean {
  const { first, last } = dueDays();
  return endOfDay(day) !== undefined && day >= first && day <= last;
}
