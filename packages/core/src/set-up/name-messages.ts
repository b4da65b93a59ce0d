import type { Localised } from '../kit/messages.ts';

const en = {
  playerName: 'Your name (optional)',
  rivalName: "Your rival's name (optional)",
  chooseAsRival: (name: string): string =>
    `${name} already plays on this device. Choose them as your rival, or type another name.`,
  chooseAsPlayer: (name: string): string =>
    `${name} already plays on this device. If that is you, change player first. If not, type another name.`,
};

const es: typeof en = {
  playerName: 'Tu nombre (opcional)',
  rivalName: 'El nombre de tu rival (opcional)',
  chooseAsRival: (name) =>
    `${name} ya juega en este dispositivo. Elige su nombre como rival o escribe otro.`,
  chooseAsPlayer: (name) =>
    `${name} ya juega en este dispositivo. Si eres tú, cambia antes de jugador. Si no, escribe otro nombre.`,
};

export const nameMessages: Localised<typeof en> = { es, en };
