export type { Advice, SolverContext } from '../kit/solver.ts';
export { SOLVABLE_GAMES } from './catalogue.ts';
export { hintFor } from './hints.ts';
export { type Reviewer, reviewStored } from './stored-review.ts';
export { type Frame, replayOf } from './replay.ts';
export { isSlip, type Review, reviewGame, type ReviewRequest, type Verdict } from './review.ts';
export {
  explainSolveProblem,
  solve,
  type SolveProblem,
  type SolveRequest,
  suspectRowsOf,
} from './solve.ts';
export { type SolverRules, solverRules } from './solver-rules.ts';
export { coachMessages } from './messages.ts';
