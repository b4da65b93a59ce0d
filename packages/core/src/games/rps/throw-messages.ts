import type { Localised } from '../../kit/messages.ts';
import type { Throw } from './types.ts';

interface ThrowMessages {
  readonly names: Readonly<Record<Throw, string>>;
  /** By the winner, and then by the throw that it beats. */
  readonly wins: Readonly<Record<Throw, Partial<Record<Throw, string>>>>;
  readonly tie: string;
}

const en: ThrowMessages = {
  names: { rock: 'rock', paper: 'paper', scissors: 'scissors', lizard: 'lizard', spock: 'Spock' },
  wins: {
    rock: { scissors: 'Rock crushes scissors.', lizard: 'Rock crushes lizard.' },
    paper: { rock: 'Paper covers rock.', spock: 'Paper disproves Spock.' },
    scissors: { paper: 'Scissors cut paper.', lizard: 'Scissors decapitate lizard.' },
    lizard: { spock: 'Lizard poisons Spock.', paper: 'Lizard eats paper.' },
    spock: { scissors: 'Spock smashes scissors.', rock: 'Spock vaporises rock.' },
  },
  tie: 'A tie.',
};

const es: typeof en = {
  names: { rock: 'piedra', paper: 'papel', scissors: 'tijera', lizard: 'lagarto', spock: 'Spock' },
  wins: {
    rock: { scissors: 'La piedra aplasta la tijera.', lizard: 'La piedra aplasta al lagarto.' },
    paper: { rock: 'El papel envuelve la piedra.', spock: 'El papel refuta a Spock.' },
    scissors: { paper: 'La tijera corta el papel.', lizard: 'La tijera decapita al lagarto.' },
    lizard: { spock: 'El lagarto envenena a Spock.', paper: 'El lagarto devora el papel.' },
    spock: { scissors: 'Spock aplasta la tijera.', rock: 'Spock vaporiza la piedra.' },
  },
  tie: 'Empate.',
};

export const throwMessages: Localised<typeof en> = { es, en };
