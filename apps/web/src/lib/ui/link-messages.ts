import type { Localised } from '@worldcraft/core';

const en = {
  title: 'This link is too long',
  body: (most: number): string =>
    `The most is ${most} characters after the "?". Ask for it to be sent again.`,
};

const es: typeof en = {
  title: 'Este enlace es demasiado largo',
  body: (most) =>
    `Después del «?» caben ${most} caracteres como máximo. Pide que te lo envíen de nuevo.`,
};

export const linkMessages: Localised<typeof en> = { en, es };
