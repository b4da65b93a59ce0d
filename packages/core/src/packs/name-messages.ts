import { explainer, type Language, type Localised, type ProblemTexts } from '../kit/messages.ts';
import { LONGEST_NAME, type PackNameProblem } from './pack-store.ts';

const en: ProblemTexts<PackNameProblem> = {
  'pack-name': () => `The name must have 1 to ${LONGEST_NAME} visible characters.`,
  'pack-name-built-in': ({ name }) => `"${name}" is the name of a built-in pack. Choose another.`,
  'pack-name-taken': ({ name }) => `There is already a pack called "${name}".`,
};

const es: typeof en = {
  'pack-name': () => `El nombre debe tener de 1 a ${LONGEST_NAME} caracteres visibles.`,
  'pack-name-built-in': ({ name }) => `"${name}" es el nombre de un paquete incluido. Elige otro.`,
  'pack-name-taken': ({ name }) => `Ya hay un paquete llamado "${name}".`,
};

const packNameMessages: Localised<typeof en> = { es, en };

/** Says why a pack cannot be kept under a name. */
export function explainPackName(problem: PackNameProblem, language: Language): string {
  return explainer(packNameMessages[language])(problem);
}
