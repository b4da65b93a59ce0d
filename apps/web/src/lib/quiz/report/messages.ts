import type { Localised } from '@worldcraft/core';

const en = {
  back: 'Quizzes',
  missing: 'There is no such report',
  aboutMissing:
    'A report is kept on the device that ran its quiz. A backup brings it to another one.',
  removed: 'This quiz has been removed from this device.',
  soFar: 'This quiz has not finished. These are the marks so far.',
  unreached: 'The server could not be reached. These are the last marks that this device saw.',
  gone: 'This quiz is no longer on its server. These are the last marks that this device saw.',
  update: 'Update',
  fetching: 'Fetching the marks…',
  nobody: 'There are no marks.',
  players: 'Players',
  teams: 'Teams',
  quizzes: 'Quizzes',
  verdicts: { right: 'Right', wrong: 'Wrong' },
  noMark: 'No mark',
  search: 'Find a name',
  showing: (some: number, all: number): string => `Showing ${some} of ${all}`,
  wereRight: 'got it right',
  answers: (count: number): string => (count === 1 ? '1 answer' : `${count} answers`),
  accept: 'Accept',
  reject: 'Take back',
  accepted: 'accepted',
  makePack: (count: number): string =>
    count === 1 ? 'Make a pack of the hardest question' : `Make a pack of the ${count} hardest`,
  hardestOf: (title: string): string => `Hardest: ${title}`,
  askAgain: 'Set up a quiz with it',
  unsaved: 'That could not be saved on this device.',
  keeping: 'Where it is kept',
  file: 'File it',
  seeClass: (name: string): string => `See the marks of ${name}`,
  onServer: 'The names and answers are on this device, and still on the server.',
  onlyHere: 'The names and answers are only on this device, and in its backups.',
  deleteRoom: 'Delete from the server',
  deleteQuestion:
    'The server will forget the names and answers at once. The marks stay on this device, but no more answers can be accepted.',
  endsIt: 'This ends the quiz for everyone.',
  notDeleted: 'Nothing has been deleted.',
  remove: 'Remove from this device',
  removeQuestion: 'Its marks will be lost, from its class’s table too. This cannot be undone.',
  deleteToo: 'Delete it from the server too',
  noMarks:
    'This class has no marks yet. File a quiz under it when you set one up, or from its report.',
  aboutAverages:
    'A dash is a quiz that was missed or is still being done. It does not count in the average.',
};

const es: typeof en = {
  back: 'Concursos',
  missing: 'Ese informe no existe',
  aboutMissing:
    'Cada informe se guarda en el dispositivo que dirigió el concurso. Con una copia de seguridad puedes llevarlo a otro.',
  removed: 'Este concurso se ha eliminado de este dispositivo.',
  soFar: 'Este concurso no ha terminado. Estas son las notas hasta ahora.',
  unreached:
    'No se pudo contactar con el servidor. Estas son las últimas notas que vio este dispositivo.',
  gone: 'Este concurso ya no está en su servidor. Estas son las últimas notas que vio este dispositivo.',
  update: 'Actualizar',
  fetching: 'Buscando las notas…',
  nobody: 'No hay notas.',
  players: 'Participantes',
  teams: 'Equipos',
  quizzes: 'Concursos',
  verdicts: { right: 'Bien', wrong: 'Mal' },
  noMark: 'Sin nota',
  search: 'Buscar un nombre',
  showing: (some, all) => `Se muestran ${some} de ${all}`,
  wereRight: 'de aciertos',
  answers: (count) => (count === 1 ? '1 respuesta' : `${count} respuestas`),
  accept: 'Dar por buena',
  reject: 'Deshacer',
  accepted: 'aceptada',
  makePack: (count) =>
    count === 1
      ? 'Crear un paquete con la más difícil'
      : `Crear un paquete con las ${count} más difíciles`,
  hardestOf: (title) => `Repaso: ${title}`,
  askAgain: 'Preparar un concurso con él',
  unsaved: 'No se pudo guardar en este dispositivo.',
  keeping: 'Dónde se guarda',
  file: 'Archivar',
  seeClass: (name) => `Ver las notas de ${name}`,
  onServer: 'Los nombres y las respuestas están en este dispositivo, y todavía en el servidor.',
  onlyHere:
    'Los nombres y las respuestas solo están en este dispositivo y en sus copias de seguridad.',
  deleteRoom: 'Borrar del servidor',
  deleteQuestion:
    'El servidor olvidará ahora mismo los nombres y las respuestas. Las notas se quedan en este dispositivo, pero ya no podrás dar por buena ninguna respuesta.',
  endsIt: 'El concurso terminará para todo el mundo.',
  notDeleted: 'No se ha borrado nada.',
  remove: 'Eliminar de este dispositivo',
  removeQuestion: 'Perderás sus notas, también en la tabla de su clase. No se puede deshacer.',
  deleteToo: 'Borrarlo también del servidor',
  noMarks:
    'Esta clase aún no tiene notas. Archiva en ella un concurso al prepararlo, o desde su informe.',
  aboutAverages:
    'El guion indica que no hizo ese concurso o que aún no lo ha terminado. No cuenta para la media.',
};

export const reportMessages: Localised<typeof en> = { es, en };
