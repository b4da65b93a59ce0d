import type { Language, Localised } from '@worldcraft/core';
import { arenaMessages } from './arena-messages.ts';
import { backupMessages } from './backup-messages.ts';
import { coachMessages } from './coach-messages.ts';
import { fileMessages } from './file-messages.ts';
import { menuMessages } from './menu-messages.ts';
import { playMessages } from './play-messages.ts';
import { playerMessages } from './player-messages.ts';
import { usageMessages } from './usage-messages.ts';

export type Messages = typeof arenaMessages.en &
  typeof backupMessages.en &
  typeof coachMessages.en &
  typeof menuMessages.en &
  typeof fileMessages.en &
  typeof playMessages.en &
  typeof playerMessages.en &
  typeof usageMessages.en;

function messagesIn(language: Language): Messages {
  return {
    ...arenaMessages[language],
    ...backupMessages[language],
    ...coachMessages[language],
    ...menuMessages[language],
    ...fileMessages[language],
    ...playMessages[language],
    ...playerMessages[language],
    ...usageMessages[language],
  };
}

export const messages: Localised<Messages> = { es: messagesIn('es'), en: messagesIn('en') };
