import type { Localised, ProblemTexts } from '../kit/messages.ts';
import type { MatchProblem } from './problems.ts';

const problems: ProblemTexts<MatchProblem> = {
  'game-too-long': ({ max }) =>
    `This game has no room for more moves: the most is about ${max}. Resign to end it.`,
  'not-your-turn': () => 'It is not your turn.',
  late: () => 'That came too late: the game had moved on.',
  'moved-elsewhere': () => 'This game went on in another window. This is how it stands now.',
  'not-saved': () => 'That could not be saved, so it has not been played.',
  'too-long': ({ max }) =>
    `That line is too long: the most is ${max} characters. Type only your move.`,
  'no-hints': () => 'This game has no hints. The review afterwards will show your habits.',
  'no-duel-hints': () => 'A duel has no hints.',
  'no-hint-now': () => 'Hints come once there is something to guess. For now, choose your secret.',
  'no-undo': () => 'Moves cannot be taken back in this game.',
  'nothing-to-undo': () => 'There is no move to take back yet.',
};

const en = {
  events: {
    resign: 'resigned.',
    stopped: 'practice stopped.',
    timeout: 'ran out of time.',
    undo: 'move taken back.',
    hint: 'asked for a hint.',
  },
  problems,
};

const es: typeof en = {
  events: {
    resign: 'partida abandonada.',
    stopped: 'práctica interrumpida.',
    timeout: 'se acabó el tiempo.',
    undo: 'jugada deshecha.',
    hint: 'pista pedida.',
  },
  problems: {
    'game-too-long': ({ max }) =>
      `En esta partida no caben más jugadas: el máximo ronda las ${max}. Ríndete para terminarla.`,
    'not-your-turn': () => 'Ahora no te toca.',
    late: () => 'Eso llegó tarde: la partida ya había avanzado.',
    'moved-elsewhere': () => 'Esta partida siguió en otra ventana. Así está ahora.',
    'not-saved': () => 'No se pudo guardar, así que no se ha jugado.',
    'too-long': ({ max }) =>
      `Esa línea es demasiado larga: el máximo son ${max} caracteres. Escribe solo tu jugada.`,
    'no-hints': () =>
      'En este juego no hay pistas. El análisis de la partida te dirá tus costumbres.',
    'no-duel-hints': () => 'En un duelo no hay pistas.',
    'no-hint-now': () => 'Las pistas llegan cuando hay algo que adivinar. Ahora elige tu secreto.',
    'no-undo': () => 'En este juego no se pueden deshacer jugadas.',
    'nothing-to-undo': () => 'Todavía no hay ninguna jugada que deshacer.',
  },
};

export const matchMessages: Localised<typeof en> = { es, en };
