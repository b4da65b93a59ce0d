export { PROTOCOL, REACTIONS } from './wire.ts';
