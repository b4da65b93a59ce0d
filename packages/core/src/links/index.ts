export { isKept, keepLinked } from './keep-linked.ts';
export { explainLinkProblem } from './messages.ts';
export {
  isPackLink,
  type LinkedGame,
  type LinkProblem,
  linkQuery,
  LONGEST_QR_LINK,
  packLink,
  readPackLink,
} from './pack-link.ts';
export { playLinked } from './play-linked.ts';
export { unkeptIdOf } from '../packs/unkept.ts';
