import type { Localised } from '@worldcraft/core';

const en = {
  progress: (number: number, total: number): string => `Question ${number} of ${total}`,
};

const es: typeof en = { progress: (number, total) => `Pregunta ${number} de ${total}` };

export const triviaMessages: Localised<typeof en> = { es, en };
