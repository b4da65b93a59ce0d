import type { Localised } from '@worldcraft/core';

const en = {
  worth: (points: number): string => (points === 0 ? 'No points' : 'Double points'),
  accepted: '(accepted)',
  more: (count: number): string => `And ${count} more in that place.`,
  points: (score: number): string => `${score} points`,
};

const es: typeof en = {
  worth: (points) => (points === 0 ? 'Sin puntos' : 'Puntos dobles'),
  accepted: '(aceptada)',
  more: (count) => `Y ${count} más en ese puesto.`,
  points: (score) => `${score} puntos`,
};

export const quizMessages: Localised<typeof en> = { es, en };
