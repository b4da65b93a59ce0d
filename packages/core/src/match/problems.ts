import type { Problem } from '../kit/result.ts';

/** Why an action was refused, for a reason that all games share. */
export type MatchProblem =
  | Problem<'game-too-long', { max: number }>
  | Problem<'not-your-turn'>
  /** It answers a decision that has passed, as the second of two presses does. */
  | Problem<'late'>
  /** Another window had moved first. The game has caught up with it. */
  | Problem<'moved-elsewhere'>
  | Problem<'not-saved'>
  | Problem<'too-long', { max: number }>
  | Problem<'no-undo'>
  | Problem<'nothing-to-undo'>
  | Problem<'no-hints'>
  | Problem<'no-duel-hints'>
  | Problem<'no-hint-now'>;
