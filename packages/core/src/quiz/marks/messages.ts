import type { Localised } from '../../kit/messages.ts';

const en = {
  report: 'Report',
  marks: 'Marks',
  answers: 'Answers',
  questions: 'Questions',
  name: 'Name',
  mark: 'Mark',
  right: 'Right',
  outOf: 'Out of',
  score: 'Score',
  average: 'Average',
  classAverage: 'Class average',
  number: 'No.',
  question: 'Question',
  rightAnswer: 'Right answer',
  answered: 'Answered',
  shareRight: 'Got it right',
  commonestWrong: 'Commonest wrong answer',
  times: 'Times given',
  mostMissed: 'Most missed',
  hardest: 'Hardest questions',
  noAnswer: 'No answer',
  poll: 'Poll, not marked',
  skipped: 'Skipped, not marked',
  untitled: 'Quiz',
  /** What a dictated word with no clue asks. */
  dictated: 'Write the word that you hear.',
  percent: (percent: number) => `${percent}%`,
  /** A question's number, for a narrow column. */
  shortNumber: (number: number) => `Q${number}`,
  leftOut: (count: number) =>
    count === 1
      ? 'One quiz is left out, as it had teams or nicknames.'
      : `${count} quizzes are left out, as they had teams or nicknames.`,
};

const es: typeof en = {
  report: 'Informe',
  marks: 'Notas',
  answers: 'Respuestas',
  questions: 'Preguntas',
  name: 'Nombre',
  mark: 'Nota',
  right: 'Aciertos',
  outOf: 'Sobre',
  score: 'Puntos',
  average: 'Media',
  classAverage: 'Media de la clase',
  number: 'N.º',
  question: 'Pregunta',
  rightAnswer: 'Respuesta correcta',
  answered: 'Respondieron',
  shareRight: 'Acertaron',
  commonestWrong: 'Error más frecuente',
  times: 'Veces',
  mostMissed: 'Las más falladas',
  hardest: 'Preguntas más difíciles',
  noAnswer: 'Sin respuesta',
  poll: 'Encuesta, no cuenta para la nota',
  skipped: 'Saltada, no cuenta para la nota',
  untitled: 'Concurso',
  dictated: 'Escribe la palabra que oigas.',
  percent: (percent) => `${percent}\u00a0%`,
  shortNumber: (number) => `P${number}`,
  leftOut: (count) =>
    count === 1
      ? 'Un concurso queda fuera, porque se jugó por equipos o con apodos.'
      : `${count} concursos quedan fuera, porque se jugaron por equipos o con apodos.`,
};

/** The words of a report and of a class's table, on a screen or in a spreadsheet. */
export const marksMessages: Localised<typeof en> = { es, en };
