export { contest } from './contest.ts';
export { protocol } from './protocol.ts';
