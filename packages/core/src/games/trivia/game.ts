// One player answers the dealt questions in order. Getting them all right wins; the first wrong
// answer, or running out of time, ends the game. Practice goes on to the last question all the same.
import type { Question } from '../../kit/content.ts';
import type { Game } from '../../kit/game.ts';
import { at } from '../../kit/lists.ts';
import { seededRandom } from '../../kit/random.ts';
import { ok, type Refusal, refuse, type Result } from '../../kit/result.ts';
import type { Outcome, Seat } from '../../kit/seats.ts';
import { inert } from '../../kit/stored-text.ts';
import { listing } from './listing.ts';
import { answerLetter, readAnswer } from './notation.ts';
import type { TriviaTypes, TriviaView } from './types.ts';

interface State extends Pick<TriviaView, 'done' | 'run' | 'answered' | 'seconds' | 'practice'> {
  readonly questions: readonly Question[];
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

  start({ seconds, practice }: Types['options'], { questions }: Types['deal']): State {
    return { questions, done: 0, run: 0, answered: [], seconds, practice };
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
    const { questions, halved, ...progress } = state;
    const decided = this.outcome(state) !== undefined;
    const index = state.done - (decided ? 1 : 0);
    const { question, answers, id, category, difficulty } = at(questions, index);
    return {
      question,
      answers,
      id,
      category,
      difficulty,
      number: index + 1,
      total: questions.length,
      ...progress,
      ...(halved?.index === state.done && !decided && { struck: halved.struck }),
      over: over || decided,
    };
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
    const { question, answers, correct } = at(state.questions, state.done);
    if (answers.length <= 2) return refuse('two-options', {});
    // The question seeds the draw, as a record replays with no random source. A replay reads it inert.
    const wrong = [...answers.keys()].filter((index) => index !== correct);
    const struck = seededRandom(inert(question)).shuffle(wrong).slice(1).sort();
    return ok({ ...state, halved: { index: state.done, struck } });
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
