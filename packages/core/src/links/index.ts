export { explainLinkProblem } from './messages.ts';
export {
  isPackLink,
  type LinkedGame,
  type LinkProblem,
  LONGEST_QR_LINK,
  packLink,
  readPackLink,
} from './pack-link.ts';
