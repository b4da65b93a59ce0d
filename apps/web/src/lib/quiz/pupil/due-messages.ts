import type { Language, Localised } from '@worldcraft/core';
import { dateAndTime } from '$lib/ui/dates.ts';

const en = { due: 'Due', wasDue: 'Was due' };
const es: typeof en = { due: 'Para el', wasDue: 'Era para el' };
const dueMessages: Localised<typeof en> = { es, en };

/** "Due 8 Jan 2027, 23:59", on this device's calendar. */
export function describeDue(due: number, language: Language): string {
  const lead = dueMessages[language][due > Date.now() ? 'due' : 'wasDue'];
  return `${lead} ${dateAndTime(new Date(due).toISOString(), language)}`;
}
