export { readPack } from './read.ts';
export { explainPackProblem } from './messages.ts';
export {
  MAX_PACK_BYTES,
  type PackProblem,
  type ReadPack,
  type SkipCode,
  type Skipped,
} from './types.ts';
export { packTemplate, packToCsv } from './write.ts';
