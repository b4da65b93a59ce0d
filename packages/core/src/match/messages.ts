import type { Localised, ProblemTexts } from '../kit/messages.ts';
import type { SeatResult } from '../kit/seats.ts';
import type { MatchProblem } from './match.ts';

interface MatchMessages {
  readonly you: string;
  readonly computer: string;
  readonly resign: string;
  readonly undo: string;
  readonly hint: string;
  readonly thinking: string;
  /** Practice with misses in it is not called a loss. */
  readonly practised: string;
  readonly verdicts: Readonly<Record<SeatResult, string>>;
  readonly problems: ProblemTexts<MatchProblem>;
  player(number: number): string;
  winner(name: string): string;
  handOver(name: string): string;
}

export const matchMessages: Localised<MatchMessages> = {
  es: {
    you: 'Tú',
    computer: 'Máquina',
    resign: 'partida abandonada.',
    undo: 'jugada deshecha.',
    hint: 'pista pedida.',
    thinking: 'La máquina está pensando...',
    practised: 'Fin de la práctica.',
    verdicts: { win: '¡Has ganado!', loss: 'Has perdido.', draw: '¡Empate!' },
    problems: {
      'game-too-long': ({ max }) =>
        `En esta partida no caben más jugadas: el máximo ronda las ${max}. Ríndete para terminarla.`,
      'not-your-turn': () => 'Ahora no te toca.',
      'too-long': ({ max }) =>
        `Esa línea es demasiado larga: el máximo son ${max} caracteres. Escribe solo tu jugada.`,
      'no-hints': () =>
        'En este juego no hay pistas. El análisis de la partida te dirá tus costumbres.',
      'no-hint-now': () =>
        'Las pistas llegan cuando hay algo que adivinar. Ahora elige tu secreto.',
      'no-undo': () => 'En este juego no se pueden deshacer jugadas.',
      'nothing-to-undo': () => 'Todavía no hay ninguna jugada que deshacer.',
    },
    player: (number) => `Jugador ${number}`,
    winner: (name) => `¡Gana ${name}!`,
    handOver: (name) => `Le toca a ${name}. ¡Que nadie más mire!`,
  },
  en: {
    you: 'You',
    computer: 'Computer',
    resign: 'resigned.',
    undo: 'move taken back.',
    hint: 'asked for a hint.',
    thinking: 'The computer is thinking...',
    practised: 'Practice is over.',
    verdicts: { win: 'You win!', loss: 'You lose.', draw: "It's a draw!" },
    problems: {
      'game-too-long': ({ max }) =>
        `This game has no room for more moves: the most is about ${max}. Resign to end it.`,
      'not-your-turn': () => 'It is not your turn.',
      'too-long': ({ max }) =>
        `That line is too long: the most is ${max} characters. Type only your move.`,
      'no-hints': () => 'This game has no hints. The review afterwards will show your habits.',
      'no-hint-now': () =>
        'Hints come once there is something to guess. For now, choose your secret.',
      'no-undo': () => 'Moves cannot be taken back in this game.',
      'nothing-to-undo': () => 'There is no move to take back yet.',
    },
    player: (number) => `Player ${number}`,
    winner: (name) => `${name} wins!`,
    handOver: (name) => `Over to ${name}. No peeking!`,
  },
};
