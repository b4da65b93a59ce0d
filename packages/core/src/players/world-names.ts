import type { Language } from '../kit/messages.ts';
import { worldMessages } from './world-messages.ts';

/** The name of a world. Worlds count from 1. */
export function worldName(world: number, language: Language): string {
  return worldMessages[language].names[world - 1] ?? String(world);
}
