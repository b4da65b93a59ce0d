import type { Problem } from '../kit/result.ts';

/** Why something could not be done in a quiz, beyond the reasons that any room has. */
export type QuizProblem =
  | Problem<'name-taken'>
  | Problem<'name-rude'>
  | Problem<'room-locked'>
  | Problem<'quiz-over'>
  | Problem<'removed'>
  | Problem<'paused'>
  | Problem<'answer-too-long', { most: number }>
  | Problem<'not-a-quiz'>
  | Problem<'no-questions'>
  | Problem<'team-count', { min: number; max: number }>
  | Problem<'pictures-too-large', { megabytes: number }>
  | Problem<'pictures-unsent'>
  | Problem<'report-unsaved'>;
