import { explainer, type Language, type Localised, type ProblemTexts } from '../kit/messages.ts';
import type { StorageProblem } from './store.ts';

const en: ProblemTexts<StorageProblem> = {
  'storage-denied': ({ place }) =>
    `There is no permission to use ${place}, so nothing can be saved. What was already saved is unharmed.`,
  'storage-full': ({ place }) =>
    `There is no space left in ${place}, so nothing can be saved. What was already saved is unharmed.`,
  'storage-failed': ({ place, detail }) =>
    `${place} cannot be used (${detail}), so nothing can be saved. What was already saved is unharmed.`,
  'storage-busy': ({ place }) => `Another WorldCraft window is busy with ${place}. Try again.`,
  'newer-format': ({ place }) =>
    `${place} comes from a newer version of WorldCraft and was left untouched. Upgrade to open it.`,
  damaged: ({ place, keptAt, mended }) =>
    `${place} is damaged. It was set aside, unchanged, as ${keptAt}.${mended ? ' Its spare copy has taken its place.' : ''}`,
  recovered: ({ place }) => `${place} was missing. Its spare copy has taken its place.`,
  'player-removed': () =>
    'A player of this game has been removed, so it is no longer saved under their name.',
  'game-forked': () => 'This game also went on in another window. Both have been kept.',
};

const es: typeof en = {
  'storage-denied': ({ place }) =>
    `No hay permiso para usar ${place}, así que no se puede guardar. Lo que ya estaba guardado sigue intacto.`,
  'storage-full': ({ place }) =>
    `No queda espacio en ${place}, así que no se puede guardar. Lo que ya estaba guardado sigue intacto.`,
  'storage-failed': ({ place, detail }) =>
    `Hay un problema con ${place} (${detail}), así que no se puede guardar. Lo que ya estaba guardado sigue intacto.`,
  'storage-busy': ({ place }) =>
    `Otra ventana de WorldCraft tiene ocupado ${place}. Vuelve a intentarlo.`,
  'newer-format': ({ place }) =>
    `${place} es de una versión más nueva de WorldCraft y no se ha tocado. Actualiza para abrirlo.`,
  damaged: ({ place, keptAt, mended }) =>
    `${place} está dañado. Se ha apartado, sin cambios, en ${keptAt}.${mended ? ' Su copia de reserva ocupa su lugar.' : ''}`,
  recovered: ({ place }) => `Faltaba ${place}. Su copia de reserva ocupa su lugar.`,
  'player-removed': () =>
    'Se ha eliminado a quien jugaba esta partida, así que ya no se guarda a su nombre.',
  'game-forked': () => 'Esta partida también siguió en otra ventana. Se han guardado las dos.',
};

const storageMessages: Localised<typeof en> = { es, en };

/** Puts a problem with stored data into a sentence. */
export function explainStorageProblem(problem: StorageProblem, language: Language): string {
  return explainer(storageMessages[language])(problem);
}
