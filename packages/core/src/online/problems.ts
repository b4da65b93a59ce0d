import type { Problem } from '../kit/result.ts';
import type { WireProblem } from './wire.ts';

/** Why something could not be done online: the server's reasons, and this device's own. */
export type OnlineProblem =
  | WireProblem
  | Problem<'unreachable', { server: string }>
  | Problem<'not-a-code'>
  | Problem<'too-large'>
  | Problem<'disconnected'>
  | Problem<'still-sending'>
  /** The room was left before a move could be sent. It is sent when the room is opened again. */
  | Problem<'unsent'>
  /** A browser could not fetch the game's code. */
  | Problem<'not-loaded', { cause: string }>
  | Problem<'no-aids'>;
