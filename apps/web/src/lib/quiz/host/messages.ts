import type { Localised } from '@worldcraft/core';

const en = {
  quiz: 'Quiz',
  quizzes: 'Your quizzes',
  report: 'See the report',
  missing: 'This device has no such quiz',
  missingWhy: 'A quiz is run from the browser in which it was set up. It may have been removed.',
  gone: 'This quiz is no longer on the server',
  goneWhy: 'Its room was deleted, or has expired. The marks that reached this device are kept.',
  cannotOpen: 'This quiz cannot be opened',
  connecting: 'Connecting…',
  unreachable: 'The server cannot be reached',
  keepsTrying: 'Check that it is running. This page will go on by itself as soon as it is back.',
  reload: 'Check your connection and reload the page.',
  lost: 'No connection to the server. Nothing is lost: the quiz goes on when it is back.',
  link: 'Link to join',
  invitation: (title: string): string => `Join “${title}”:`,
  locked: 'Locked: nobody new can join',
  questions: (count: number): string => (count === 1 ? '1 question' : `${count} questions`),
  joined: (count: number): string => (count === 1 ? '1 player' : `${count} players`),
  more: (count: number): string => `and ${count} more`,
  due: (date: string): string => `Due by ${date}`,
  closed: 'This homework is closed.',
  stayOn: 'You can close this page, but the server must stay on until the due date.',
  finished: (done: number, all: number): string => `Finished: ${done} of ${all}`,
};

const es: typeof en = {
  quiz: 'Concurso',
  quizzes: 'Tus concursos',
  report: 'Ver el informe',
  missing: 'Ese concurso no está en este dispositivo',
  missingWhy:
    'Un concurso se dirige desde el navegador en que se preparó. Puede que se haya borrado.',
  gone: 'Este concurso ya no está en el servidor',
  goneWhy: 'Su sala se borró o caducó. Las notas que llegaron a este dispositivo se conservan.',
  cannotOpen: 'No se puede abrir este concurso',
  connecting: 'Conectando…',
  unreachable: 'No se llega al servidor',
  keepsTrying: 'Comprueba que está en marcha. Esta página seguirá sola en cuanto vuelva.',
  reload: 'Revisa la conexión y recarga la página.',
  lost: 'Sin conexión con el servidor. No se pierde nada: el concurso seguirá cuando vuelva.',
  link: 'Enlace para entrar',
  invitation: (title) => `Entra en «${title}»:`,
  locked: 'Entrada cerrada: no entra nadie más',
  questions: (count) => (count === 1 ? '1 pregunta' : `${count} preguntas`),
  joined: (count) => (count === 1 ? '1 participante' : `${count} participantes`),
  more: (count) => `y ${count} más`,
  due: (date) => `Fecha de entrega: ${date}`,
  closed: 'Esta tarea ya está cerrada.',
  stayOn:
    'Puedes cerrar esta página, pero el servidor debe seguir encendido hasta la fecha de entrega.',
  finished: (done, all) => `Han terminado: ${done} de ${all}`,
};

export const hostMessages: Localised<typeof en> = { es, en };
