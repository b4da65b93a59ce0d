import type { Language, Localised } from '@worldcraft/core';
import { arenaMessages } from './arena.ts';
import { backupMessages } from './backup.ts';
import { coachMessages } from './coach.ts';
import { menuMessages } from './menu.ts';
import { packMessages } from './pack.ts';
import { playMessages } from './play.ts';
import { playerMessages } from './player.ts';
import { usageMessages } from './usage.ts';

export type Messages = typeof arenaMessages.en &
  typeof backupMessages.en &
  typeof coachMessages.en &
  typeof menuMessages.en &
  typeof packMessages.en &
  typeof playMessages.en &
  typeof playerMessages.en &
  typeof usageMessages.en;

function messagesIn(language: Language): Messages {
  return {
    ...arenaMessages[language],
    ...backupMessages[language],
    ...coachMessages[language],
    ...menuMessages[language],
    ...packMessages[language],
    ...playMessages[language],
    ...playerMessages[language],
    ...usageMessages[language],
  };
}

export const messages: Localised<Messages> = { es: messagesIn('es'), en: messagesIn('en') };
