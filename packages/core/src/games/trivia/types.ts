import type { Question } from '../../kit/content.ts';
import type { Cursor } from '../../kit/cursor.ts';
import type { GameTypes } from '../../kit/game.ts';
import type { Problem } from '../../kit/result.ts';
import type { Seen } from '../../kit/seen.ts';

/** A question that has had its answer. */
export interface Answered extends Question {
  /** The index of the option chosen, or `null` if time ran out. */
  readonly chosen: number | null;
}

/** The question in hand and those already answered. */
export interface TriviaView {
  /** The question being asked; once the game is over, the last one that was. */
  readonly question: string;
  readonly answers: readonly string[];
  readonly category: string;
  readonly difficulty: number;
  /** This question's place in the run, from 1. */
  readonly number: number;
  readonly total: number;
  /** Right answers so far. */
  readonly run: number;
  /** How many have been answered. */
  readonly done: number;
  /** Those questions. Practice can be long, so it lists the last, and once over the misses too. */
  readonly answered: readonly Answered[];
  /** The options of this question that the fifty-fifty has struck out, if it was used on it. */
  readonly struck?: readonly number[];
  readonly practice: boolean;
  readonly seconds: number | null;
  readonly over: boolean;
}

/** Trivia's types, for `Match` and the like. */
export interface TriviaTypes extends GameTypes {
  options: Readonly<{ category: readonly string[]; seconds: number | null; practice: boolean }>;
  deal: {
    readonly questions: readonly Question[];
    /** For each question, the wrong option that a fifty-fifty would leave. */
    readonly decoys: readonly number[];
    /** How many questions a practice has, where `questions` holds only those that were reached. */
    readonly total?: number;
  };
  /** The index of an option. */
  move: number;
  view: TriviaView;
  draft: Cursor;
  problem:
    | Problem<'not-an-option', { last: string }>
    | Problem<'hint-used' | 'two-options' | 'option-struck'>;
  memory: Seen;
}
