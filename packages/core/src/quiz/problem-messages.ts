import type { Localised, ProblemTexts } from '../kit/messages.ts';
import type { Problem } from '../kit/result.ts';
import { LONGEST_NAME } from '../players/alias.ts';
import type { QuizProblem } from './problems.ts';

/** A quiz has its own words for these too. */
type Reworded = Problem<
  | 'name-length'
  | 'name-control'
  | 'late'
  | 'room-full'
  | 'no-such-room'
  | 'not-allowed'
  | 'seat-moved'
  | 'still-sending'
  | 'too-large'
  | 'bad-key'
>;

export type WordedProblem = QuizProblem | Reworded;

interface QuizProblemMessages {
  readonly problems: ProblemTexts<WordedProblem>;
  /** For an `invalid`, by its field. */
  readonly fields: Readonly<Partial<Record<string, string>>>;
}

const en: QuizProblemMessages = {
  problems: {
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
    late: () => 'The quiz has moved on.',
    'not-allowed': () => 'That is for someone else to do.',
    'seat-moved': () => 'You are now playing on another device.',
    'still-sending': () => 'Your answer is still on its way.',
    'answer-too-long': ({ most }) => `An answer can have up to ${most} characters.`,
    'not-a-quiz': () => 'That code is for a game between two, not a quiz.',
    'no-questions': () => 'There are no questions to ask. Choose others.',
    'team-count': ({ min, max }) => `There must be from ${min} to ${max} teams.`,
    'too-large': () => 'These questions are too much text for one quiz. Choose fewer.',
    'pictures-too-large': ({ megabytes }) =>
      `A quiz can have ${megabytes} MB of pictures, and these have more. Choose fewer questions.`,
    'pictures-unsent': () => 'The server did not take the pictures. Try again.',
    'report-unsaved': () =>
      'The marks could not be saved on this device, so they are still on the server.',
    'bad-key': () => 'This server needs its key to open a quiz. Ask whoever runs it.',
  },
  fields: {
    name: 'Type a name with a letter or a number in it.',
    'options.due': 'The due date must be still to come, and within a year.',
    'options.scoring': 'Points for speed need a live quiz, with a time limit for every question.',
  },
};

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
    late: () => 'El concurso ya ha avanzado.',
    'not-allowed': () => 'Eso le toca a otra persona.',
    'seat-moved': () => 'Ahora estás jugando en otro dispositivo.',
    'still-sending': () => 'Tu respuesta todavía está en camino.',
    'answer-too-long': ({ most }) => `Una respuesta puede tener hasta ${most} caracteres.`,
    'not-a-quiz': () => 'Ese código es de una partida para dos, no de un concurso.',
    'no-questions': () => 'No hay preguntas que hacer. Elige otras.',
    'team-count': ({ min, max }) => `Tiene que haber entre ${min} y ${max} equipos.`,
    'too-large': () => 'Estas preguntas son demasiado texto para un concurso. Elige menos.',
    'pictures-too-large': ({ megabytes }) =>
      `En un concurso caben ${megabytes} MB de imágenes, y estas ocupan más. Elige menos preguntas.`,
    'pictures-unsent': () => 'El servidor no recibió las imágenes. Prueba otra vez.',
    'report-unsaved': () =>
      'No se pudieron guardar las notas en este dispositivo, así que siguen en el servidor.',
    'bad-key': () =>
      'Este servidor pide su clave para abrir un concurso. Pídesela a quien lo administra.',
  },
  fields: {
    name: 'Escribe un nombre con alguna letra o número.',
    'options.due': 'La fecha de entrega tiene que ser futura, y como mucho dentro de un año.',
    'options.scoring':
      'Para puntuar la rapidez, el concurso debe ser en directo y cada pregunta debe tener un tiempo límite.',
  },
};

export const quizProblemMessages: Localised<typeof en> = { es, en };
