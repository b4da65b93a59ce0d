import type { Localised } from '../../kit/messages.ts';

const en = {
  name: 'Rock, paper, scissors',
  tagline: 'With lizard and Spock, if you dare',
  variant: 'Variant',
  variants: { classic: 'Classic', 'lizard-spock': 'Lizard-Spock' },
  wins: 'Rounds to win',
};

const es: typeof en = {
  name: 'Piedra, papel, tijera',
  tagline: 'Con lagarto y Spock, si te atreves',
  variant: 'Variante',
  variants: { classic: 'Clásica', 'lizard-spock': 'Lagarto-Spock' },
  wins: 'Rondas para ganar',
};

export const listingMessages: Localised<typeof en> = { es, en };
