// Importing the whole entry on demand would bring all of it.
export { explainPackProblem } from '@worldcraft/content/packs';
