// One player answers the dealt questions in order. Getting them all right wins; the first wrong
// answer, or running out of time, ends the game. Practice goes on to the last question all the same.
import type { Question } from '../../kit/content.ts';
import type { Game, PracticeScore } from '../../kit/game.ts';
import { at } from '../../kit/lists.ts';
import { ok, type Refusal, refuse, type Result } from '../../kit/result.ts';
import type { Outcome, Seat } from '../../kit/seats.ts';
import { listing } from './listing.ts';
import { answerLetter, readAnswer } from './notation.ts';
import type { TriviaTypes, TriviaView } from './types.ts';

interface State extends Pick<
  TriviaView,
  'total' | 'done' | 'run' | 'answered' | 'seconds' | 'practice'
> {
  readonly questions: readonly Question[];
  readonly decoys: readonly number[];
  /** The fifty-fifty, once it has been used: on which question, and what it struck out. */
  readonly halved?: { readonly index: number; readonly struck: readonly number[] };
}

type Types = TriviaTypes & { state: State };

function answering(state: State, chosen: number | null): State {
  const { questions, done, run, answered, practice } = state;
  const question = at(questions, done);
  // Practice keeps the misses and the latest answer, so only that one can have been right.
  const latest = answered.at(-1);
  const kept = practice && latest?.chosen === latest?.correct ? answered.slice(0, -1) : answered;
  return {
    ...state,
    done: done + 1,
    run: run + Number(chosen === question.correct),
    answered: [...kept, { ...question, chosen }],
  };
}

function notAnOption(answers: readonly string[]): Refusal<Types['problem']> {
  return refuse('not-an-option', { last: answerLetter(answers.length - 1) });
}

export class Trivia implements Game<Types> {
  readonly rulesVersion = 1;
  readonly options = listing.options;
  readonly hints = true;

  start({ seconds, practice }: Types['options'], deal: Types['deal']): State {
    const { questions, decoys, total = questions.length } = deal;
    return { questions, decoys, total, done: 0, run: 0, answered: [], seconds, practice };
  }

  toAct(state: State): readonly Seat[] {
    return this.outcome(state) ? [] : [0];
  }

  parse(text: string, { answers }: TriviaView): Result<number, Types['problem']> {
    const answer = readAnswer(text, answers);
    return answer === undefined ? notAnOption(answers) : ok(answer);
  }

  format(answer: number): string {
    return answerLetter(answer);
  }

  apply(state: State, _seat: Seat, answer: number): Result<State, Types['problem']> {
    const { answers } = at(state.questions, state.done);
    if (answers[answer] === undefined) return notAnOption(answers);
    if (state.halved?.index === state.done && state.halved.struck.includes(answer))
      return refuse('option-struck', {});
    return ok(answering(state, answer));
  }

  view(state: State, _seat: Seat, over = false): TriviaView {
    const { questions, halved, total, done, run, answered, seconds, practice } = state;
    const decided = this.outcome(state) !== undefined;
    const index = done - (decided ? 1 : 0);
    // Not its id: that of a pack's question is made from its options in the order of the file.
    const { question, answers, category, difficulty } = at(questions, index);
    return {
      question,
      answers,
      category,
      difficulty,
      number: index + 1,
      total,
      done,
      run,
      answered: practice && !over && !decided ? answered.slice(-1) : answered,
      seconds,
      practice,
      ...(halved?.index === done && !decided && { struck: halved.struck }),
      over: over || decided,
    };
  }

  publicView(state: State, over = false): TriviaView {
    return this.view(state, 0, over);
  }

  outcome({ questions, done, run, practice }: State): Outcome | undefined {
    const ended = done === questions.length || (run < done && !practice);
    return ended ? [run === done ? 'win' : 'loss'] : undefined;
  }

  reply({ answered }: TriviaView): string {
    const { chosen, correct } = at(answered, -1);
    return chosen === correct ? 'right' : `wrong ${answerLetter(correct)}`;
  }

  hint(state: State): Result<State, Types['problem']> {
    if (state.halved) return refuse('hint-used', {});
    const { answers, correct } = at(state.questions, state.done);
    if (answers.length <= 2) return refuse('two-options', {});
    const left = [correct, state.decoys[state.done]];
    const struck = [...answers.keys()].filter((index) => !left.includes(index));
    return ok({ ...state, halved: { index: state.done, struck } });
  }

  practiceScore({ practice, run, done }: TriviaView): PracticeScore | undefined {
    return practice ? { right: run, answered: done } : undefined;
  }

  stakes(): number {
    return 20;
  }

  pauses(): boolean {
    return true;
  }

  timeLimit({ seconds }: TriviaView): number | null {
    return seconds;
  }

  expire(state: State): State {
    return answering(state, null);
  }
}
