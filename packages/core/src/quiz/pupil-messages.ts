// The refusals that a pupil can meet. They are apart from the host's, which a phone need not load.
import type { Localised, ProblemTexts } from '../kit/messages.ts';
import type { Problem } from '../kit/result.ts';
import { LONGEST_NAME } from '../players/alias.ts';

export type PupilProblem =
  | Problem<
      | 'name-length'
      | 'name-control'
      | 'name-taken'
      | 'name-rude'
      | 'room-locked'
      | 'room-full'
      | 'no-such-room'
      | 'quiz-over'
      | 'removed'
      | 'paused'
      | 'seat-moved'
      | 'still-sending'
    >
  | Problem<'answer-too-long', { most: number }>;

const problems: ProblemTexts<PupilProblem> = {
  'name-length': () => `Type a name, of up to ${LONGEST_NAME} letters.`,
  'name-control': () => 'That name has signs that cannot be seen. Type it again.',
  'name-taken': () => 'Someone here has that name already. Add a letter of your surname.',
  'name-rude': () => 'That name cannot be used here. Choose another.',
  'room-locked': () => 'This quiz is locked. Ask whoever runs it to let you in.',
  'room-full': () => 'This quiz is full.',
  'no-such-room': () => 'No quiz has that code. It may be mistyped, deleted or too old.',
  'quiz-over': () => 'This quiz has finished.',
  removed: () => 'You have been taken out of this quiz.',
  paused: () => 'The quiz is paused. Answer when it goes on.',
  'seat-moved': () => 'You are now playing on another device.',
  'still-sending': () => 'Your answer is still on its way.',
  'answer-too-long': ({ most }) => `An answer can have up to ${most} characters.`,
};

const en = { problems, invalidName: 'Type a name with a letter or a number in it.' };

const es: typeof en = {
  problems: {
    'name-length': () => `Escribe un nombre, de hasta ${LONGEST_NAME} letras.`,
    'name-control': () => 'Ese nombre tiene signos que no se ven. Escríbelo otra vez.',
    'name-taken': () => 'Aquí ya hay alguien con ese nombre. Añade una letra de tu apellido.',
    'name-rude': () => 'Ese nombre no se puede usar aquí. Elige otro.',
    'room-locked': () => 'La entrada está cerrada. Pide a quien dirige el concurso que la abra.',
    'room-full': () => 'En este concurso ya no cabe nadie más.',
    'no-such-room': () =>
      'No hay ningún concurso con ese código. Puede estar mal escrito, o el concurso se borró o caducó.',
    'quiz-over': () => 'Este concurso ya terminó.',
    removed: () => 'Te han sacado de este concurso.',
    paused: () => 'El concurso está en pausa. Responde cuando siga.',
    'seat-moved': () => 'Ahora estás jugando en otro dispositivo.',
    'still-sending': () => 'Tu respuesta todavía está en camino.',
    'answer-too-long': ({ most }) => `Una respuesta puede tener hasta ${most} caracteres.`,
  },
  invalidName: 'Escribe un nombre con alguna letra o número.',
};

export const pupilMessages: Localised<typeof en> = { es, en };
