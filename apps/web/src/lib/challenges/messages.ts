import type { Localised } from '@worldcraft/core';

const en = {
  share: 'Challenge a friend',
  about: 'This link sets a friend the same deal. It does not show the answer.',
  terminal: 'Or in a terminal:',
  copy: 'Copy',
  copied: 'Copied.',
  notCopied: 'Your browser would not copy it. It is selected, so that you can.',
  link: 'Link',
  result: 'Your result, with no spoilers',
  best: (days: number): string => `Best: ${days}`,
};

const es: typeof en = {
  share: 'Retar a alguien',
  about: 'Con este enlace, otra persona juega la misma partida. No enseña la solución.',
  terminal: 'O en una terminal:',
  copy: 'Copiar',
  copied: 'Copiado.',
  notCopied: 'El navegador no deja copiarlo. Queda seleccionado para que lo hagas tú.',
  link: 'Enlace',
  result: 'Tu resultado, sin desvelar nada',
  best: (days) => `La mejor: ${days}`,
};

export const sharingMessages: Localised<typeof en> = { es, en };
