import type { Language, Localised } from '../kit/messages.ts';

const NAMES: Localised<readonly string[]> = {
  es: ['La Pradera', 'El Archipiélago', 'Las Cumbres', 'Las Dunas', 'El Volcán', 'La Nebulosa'],
  en: ['The Meadow', 'The Archipelago', 'The Peaks', 'The Dunes', 'The Volcano', 'The Nebula'],
};

/** The name of a world. Worlds count from 1. */
export function worldName(world: number, language: Language): string {
  return NAMES[language][world - 1] ?? String(world);
}
