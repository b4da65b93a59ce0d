// In each leg one seat hides a code and the other guesses it, row by row, from the marks. A single
// leg goes to the decoder if the code is broken. A duel has a leg each way, and fewer rows wins.
import type { Game } from '../../kit/game.ts';
import { at } from '../../kit/lists.ts';
import { ok, refuse, type Result } from '../../kit/result.ts';
import { DRAW, type Outcome, rivalOf, type Seat, wonBy } from '../../kit/seats.ts';
import { latestLeg } from './legs.ts';
import { listing } from './listing.ts';
import { codeProblem, readPegs } from './pegs.ts';
import { mark } from './score.ts';
import type { LegView, MastermindTypes, MastermindView, Row } from './types.ts';

interface Leg extends Omit<LegView, 'score'> {
  /** Whether the code came with the deal, rather than as a move. */
  readonly dealt: boolean;
}

interface State {
  readonly options: MastermindTypes['options'];
  readonly legs: readonly Leg[];
}

type Types = MastermindTypes & { state: State };

function legScore({ rows }: Pick<Leg, 'rows'>, options: Types['options']): number | null {
  if (rows.at(-1)?.blacks === options.pegs) return rows.length;
  return rows.length === options.rows ? options.rows + 1 : null;
}

function currentIndex({ legs, options }: State): number {
  const open = legs.findIndex((leg) => legScore(leg, options) === null);
  return open < 0 ? legs.length - 1 : open;
}

function currentLeg(state: State): Leg {
  return at(state.legs, currentIndex(state));
}

function withLeg(state: State, change: Partial<Leg>): State {
  return {
    ...state,
    legs: state.legs.with(currentIndex(state), { ...currentLeg(state), ...change }),
  };
}

function withRow(state: State, row: Row): State {
  return withLeg(state, { rows: [...currentLeg(state).rows, row] });
}

export class Mastermind implements Game<Types> {
  readonly rulesVersion = 1;
  readonly options = listing.options;
  readonly hints = true;

  start(options: Types['options'], { first, code }: Types['deal']): State {
    const decoders = { both: [first, rivalOf(first)], guesser: [0], setter: [1] } as const;
    const legs = decoders[options.role].map((decoder) => ({
      decoder,
      code: decoder === 0 ? code : null,
      dealt: decoder === 0 && code !== null,
      rows: [],
    }));
    return { options, legs };
  }

  toAct(state: State): readonly Seat[] {
    if (this.outcome(state)) return [];
    const { decoder, code } = currentLeg(state);
    return [code === null ? rivalOf(decoder) : decoder];
  }

  parse(text: string, view: MastermindView): Result<string, Types['problem']> {
    const code = readPegs(text);
    const problem = codeProblem(code, view);
    return problem ? { ok: false, problem } : ok(code);
  }

  format(code: string): string {
    return code;
  }

  apply(state: State, _seat: Seat, guess: string): Result<State, Types['problem']> {
    const problem = codeProblem(guess, state.options);
    if (problem) return { ok: false, problem };
    const { code, rows } = currentLeg(state);
    if (code === null) return ok(withLeg(state, { code: guess }));
    const tried = rows.findIndex((row) => row.guess === guess);
    if (tried >= 0) return refuse('row-tried', { row: tried + 1 });
    return ok(withRow(state, { guess, ...mark(code, guess) }));
  }

  view(state: State, seat: Seat, over = false): MastermindView {
    const { pegs, colors, repeats, rows, seconds } = state.options;
    const legs = state.legs.map((leg) => {
      const { decoder, dealt } = leg;
      const score = legScore(leg, state.options);
      // A coder sees only a code that they set, which is how `latestLeg` knows that they just did.
      const known = over || score !== null || (decoder !== seat && !dealt);
      return { decoder, code: known ? leg.code : null, rows: leg.rows, score };
    });
    const setting = currentLeg(state).code === null;
    return { seat, pegs, colors, repeats, rows, seconds, legs, leg: currentIndex(state), setting };
  }

  publicView(state: State, over = false): MastermindView {
    const view = this.view(state, 0, over);
    const legs = view.legs.map((leg) =>
      over || leg.score !== null ? leg : { ...leg, code: null },
    );
    return { ...view, legs };
  }

  outcome({ legs, options }: State): Outcome | undefined {
    const scores = legs.map((leg) => legScore(leg, options));
    if (!scores.every((score) => score !== null)) return undefined;
    const { decoder } = at(legs, 0);
    const [first, second] = [at(scores, 0), scores[1]];
    if (first === second) return DRAW;
    const decoderWins = second === undefined ? first <= options.rows : first < second;
    return wonBy(decoderWins ? decoder : rivalOf(decoder));
  }

  reply(view: MastermindView): string | null {
    const row = latestLeg(view).rows.at(-1);
    return row?.guess ? `${row.blacks} ${row.whites}` : null;
  }

  /** A point for each bit of a code. Only hiding one takes a single move, whatever its size. */
  stakes({ role, pegs, colors }: Types['options']): number {
    const bits = pegs * Math.log2(colors);
    return { setter: 1, guesser: bits, both: 2 * bits }[role];
  }

  isSecret({ setting }: MastermindView): boolean {
    return setting;
  }

  pauses(view: MastermindView): boolean {
    return latestLeg(view).score !== null;
  }

  timeLimit({ setting, seconds }: MastermindView): number | null {
    return setting ? null : seconds;
  }

  expire(state: State): State {
    return withRow(state, { guess: null, blacks: 0, whites: 0 });
  }
}
