// One player answers the dealt questions in order. A wrong answer, or running out of time, costs a
// life, and reaching the end with one left wins. Practice, or a game with no lives, goes on to the
// last question all the same.
import { isForScore } from '../../kit/common-options.ts';
import type { Game, PracticeScore } from '../../kit/game.ts';
import { at } from '../../kit/lists.ts';
import type { Answer, AnyQuestion } from '../../kit/question.ts';
import { ok, refuse, type Result } from '../../kit/result.ts';
import type { Outcome, Seat } from '../../kit/seats.ts';
import { isRight, rightAnswer } from '../../questions/marking.ts';
import { formatAnswer, readAnswer, shownOf } from '../../questions/notation.ts';
import { listing } from './listing.ts';
import type { TriviaTypes, TriviaView } from './types.ts';

interface State extends Pick<TriviaView, 'total' | 'done' | 'run' | 'answered'> {
  readonly options: TriviaTypes['options'];
  readonly questions: readonly AnyQuestion[];
  readonly decoys: TriviaTypes['deal']['decoys'];
  /** The fifty-fifty, once it has been used: on which question, and what it struck out. */
  readonly halved?: { readonly index: number; readonly struck: readonly number[] };
}

type Types = TriviaTypes & { state: State };

/** What each right answer of a run is worth. */
const POINTS = { easy: 1, rising: 2, medium: 2, hard: 3 };

function answering(state: State, chosen: Answer | null): State {
  const { questions, done, run, answered, options } = state;
  const question = at(questions, done);
  const right = isRight(question, chosen);
  // Practice keeps the misses and the latest answer, so only that one can have been right.
  const kept = options.practice && answered.at(-1)?.right ? answered.slice(0, -1) : answered;
  return {
    ...state,
    done: done + 1,
    run: run + Number(right),
    answered: [...kept, { ...question, chosen, right }],
  };
}

function livesOf({ options, done, run }: State): TriviaView['lives'] {
  return isForScore(options) ? null : { left: options.lives - (done - run), total: options.lives };
}

/** Not its id: that of a pack's question is made from its options in the order of the file. */
function cardOf(
  asked: AnyQuestion,
): Pick<TriviaView, 'type' | 'question' | 'answers' | 'category' | 'difficulty'> {
  const { question, category, difficulty, picture, spoken, answers } = asked;
  return {
    question,
    ...shownOf(asked),
    category,
    difficulty,
    ...(picture && { picture }),
    ...(spoken && { speech: { text: at(answers, 0), language: spoken } }),
  };
}

export class Trivia implements Game<Types> {
  readonly rulesVersion = 1;
  readonly options = listing.options;
  readonly hints = true;

  start(options: Types['options'], deal: Types['deal']): State {
    const { questions, decoys, total = questions.length } = deal;
    return { options, questions, decoys, total, done: 0, run: 0, answered: [] };
  }

  toAct(state: State): readonly Seat[] {
    return this.outcome(state) ? [] : [0];
  }

  parse(text: string, view: TriviaView): Result<Answer, Types['problem']> {
    return readAnswer(text, view);
  }

  format(answer: Answer): string {
    return formatAnswer(answer);
  }

  apply(state: State, _seat: Seat, answer: Answer): Result<State, Types['problem']> {
    const { halved, done } = state;
    if (halved?.index === done && halved.struck.some((index) => index === answer))
      return refuse('option-struck', {});
    return ok(answering(state, answer));
  }

  view(state: State, _seat: Seat, over = false): TriviaView {
    const { questions, halved, total, done, run, answered } = state;
    const { practice, seconds } = state.options;
    const decided = this.outcome(state) !== undefined;
    const index = done - (decided ? 1 : 0);
    const asked = at(questions, index);
    return {
      ...cardOf(asked),
      number: index + 1,
      total,
      done,
      run,
      answered: practice && !over && !decided ? answered.slice(-1) : answered,
      lives: livesOf(state),
      // A practice is not hurried unless the player asks for it.
      seconds: seconds ?? (practice ? null : (asked.seconds ?? null)),
      practice,
      ...(halved?.index === done && !decided && { struck: halved.struck }),
      over: over || decided,
    };
  }

  publicView(state: State, over = false): TriviaView {
    return this.view(state, 0, over);
  }

  outcome(state: State): Outcome | undefined {
    const { questions, done, run } = state;
    const lives = livesOf(state);
    if (lives?.left === 0) return ['loss'];
    if (done < questions.length) return undefined;
    // A short run can have more lives than questions, and is not won with none right.
    return [(lives ? run > 0 : run === done) ? 'win' : 'loss'];
  }

  reply({ answered }: TriviaView): string {
    const last = at(answered, -1);
    return last.right ? 'right' : `wrong ${formatAnswer(rightAnswer(last) ?? '')}`;
  }

  hint(state: State): Result<State, Types['problem']> {
    if (state.halved) return refuse('hint-used', {});
    const question = at(state.questions, state.done);
    const decoy = state.decoys[state.done];
    if (decoy === null) return refuse('not-a-choice', {});
    if (question.answers.length <= 2) return refuse('two-options', {});
    const left = [rightAnswer(question), decoy];
    const struck = [...question.answers.keys()].filter((index) => !left.includes(index));
    return ok({ ...state, halved: { index: state.done, struck } });
  }

  practiceScore({ lives, run, done }: TriviaView): PracticeScore | undefined {
    return lives ? undefined : { right: run, answered: done };
  }

  stakes({ level, length, lives }: Types['options']): number {
    return (POINTS[level] * length) / Math.max(lives, 1);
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
