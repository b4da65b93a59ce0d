import type { Localised, ProblemTexts } from '../kit/messages.ts';
import type { Problem } from '../kit/result.ts';
import type { QuizProblem } from './problems.ts';
import type { PupilProblem } from './pupil-messages.ts';

/** A quiz has its own words for these too. */
type Reworded = Problem<'late' | 'not-allowed' | 'too-large' | 'bad-key'>;

export type WordedProblem = Exclude<QuizProblem, { code: PupilProblem['code'] }> | Reworded;

interface QuizProblemMessages {
  readonly problems: ProblemTexts<WordedProblem>;
  /** For an `invalid`, by its field. */
  readonly fields: Readonly<Partial<Record<string, string>>>;
}

const en: QuizProblemMessages = {
  problems: {
    late: () => 'The quiz has moved on.',
    'not-allowed': () => 'That is for someone else to do.',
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
    'options.due': 'The due date must be still to come, and within a year.',
    'options.scoring': 'Points for speed need a live quiz, with a time limit for every question.',
  },
};

const es: typeof en = {
  problems: {
    late: () => 'El concurso ya ha avanzado.',
    'not-allowed': () => 'Eso le toca a otra persona.',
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
    'options.due': 'La fecha de entrega tiene que ser futura, y como mucho dentro de un año.',
    'options.scoring':
      'Para puntuar la rapidez, el concurso debe ser en directo y cada pregunta debe tener un tiempo límite.',
  },
};

export const quizProblemMessages: Localised<typeof en> = { es, en };
