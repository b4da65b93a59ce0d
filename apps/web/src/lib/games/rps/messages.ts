import type { Localised } from '@worldcraft/core';

const en = {
  how: [
    'Tap a hand, or press its number. In the diagram, each arrow goes from the winner to the loser.',
    'Under Options you can add the lizard and Spock.',
  ],
  choose: 'Choose your throw',
  throws: 'Throws',
  ready: 'Ready',
  goal: (wins: number): string => (wins === 1 ? 'One round decides' : `First to ${wins} wins`),
  score: (won: number, wins: number): string => `${won} of ${wins}`,
  diagram: 'Who beats whom',
};

const es: typeof en = {
  how: [
    'Toca una mano o pulsa su número. En el diagrama, cada flecha va de quien gana a quien pierde.',
    'En Opciones puedes añadir el lagarto y a Spock.',
  ],
  choose: 'Elige tu jugada',
  throws: 'Jugadas',
  ready: 'A punto',
  goal: (wins) => (wins === 1 ? 'A una ronda' : `Gana quien llegue a ${wins}`),
  score: (won, wins) => `${won} de ${wins}`,
  diagram: 'Quién gana a quién',
};

export const rpsMessages: Localised<typeof en> = { es, en };
