import { explainer, type Language, type Localised, type ProblemTexts } from '../kit/messages.ts';
import { type LinkProblem, MOST_LINKED_BYTES } from './pack-link.ts';

const LIMIT = `${MOST_LINKED_BYTES / 1000} kB`;

const en: ProblemTexts<LinkProblem> = {
  'link-has-pictures': () =>
    'A link cannot carry pictures. Export the pack as JSON, and send that file.',
  'link-pack-too-big': () =>
    'This pack is too big for a link. Choose one category, or export the pack and send the file.',
  'link-nothing-to-play': () => 'This pack has nothing to ask in that game.',
  'link-too-big': () => `This link holds more than a link may (${LIMIT} once unpacked).`,
  'link-damaged': () => 'This link is cut short or damaged. Ask for it again, and copy all of it.',
  'link-newer': () => 'This link was made by a newer version of the arcade. Update to open it.',
};

const es: typeof en = {
  'link-has-pictures': () =>
    'Un enlace no puede llevar imágenes. Exporta el paquete a JSON y envía ese archivo.',
  'link-pack-too-big': () =>
    'Este paquete no cabe en un enlace. Elige una categoría, o expórtalo y envía el archivo.',
  'link-nothing-to-play': () => 'Este paquete no tiene nada que preguntar en ese juego.',
  'link-too-big': () => `Este enlace contiene más de lo permitido (${LIMIT} sin comprimir).`,
  'link-damaged': () => 'Este enlace está cortado o dañado. Pídelo otra vez y cópialo entero.',
  'link-newer': () =>
    'Este enlace se hizo con una versión más reciente del arcade. Actualízalo para abrirlo.',
};

const linkMessages: Localised<typeof en> = { es, en };

/** Says why a pack cannot go in a link, or why a link cannot be read. */
export function explainLinkProblem(problem: LinkProblem, language: Language): string {
  return explainer(linkMessages[language])(problem);
}
