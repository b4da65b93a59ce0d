import type { Localised } from '@worldcraft/core';

const en = { haveCode: 'Have you got a code?', codeOrLink: 'Code or link', open: 'Open' };

const es: typeof en = {
  haveCode: '¿Tienes un código?',
  codeOrLink: 'Código o enlace',
  open: 'Abrir',
};

export const codeMessages: Localised<typeof en> = { es, en };
