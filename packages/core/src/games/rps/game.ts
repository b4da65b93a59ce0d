// Both seats throw at once. A round goes to the throw that beats the other, a tie to nobody, and
// the first to win the set number of rounds wins the game.
import type { Game } from '../../kit/game.ts';
import { ok, refuse, type Result } from '../../kit/result.ts';
import { type Outcome, type Seat, SEATS, wonBy } from '../../kit/seats.ts';
import { listing } from './listing.ts';
import { readThrow } from './phrases.ts';
import { beats, THROWS } from './throws.ts';
import type { Round, RpsTypes, RpsView, Throw } from './types.ts';

type State = RpsTypes['options'] & {
  readonly rounds: readonly Round[];
  /** Kept, since counting it at every throw would make a long replay quadratic. */
  readonly score: RpsView['score'];
  readonly waiting: { readonly seat: Seat; readonly thrown: Throw } | null;
};

type Types = RpsTypes & { state: State };

function withRound(state: State, round: Round): State {
  const after = (seat: Seat): number => state.score[seat] + Number(round.winner === seat);
  return { ...state, rounds: [...state.rounds, round], score: [after(0), after(1)], waiting: null };
}

function roundOf(throws: Round['throws']): Round {
  if (throws[0] === throws[1]) return { throws, winner: null };
  return { throws, winner: beats(...throws) ? 0 : 1 };
}

export class Rps implements Game<Types> {
  readonly rulesVersion = 1;
  readonly options = listing.options;

  start(options: Types['options']): State {
    return { ...options, rounds: [], score: [0, 0], waiting: null };
  }

  toAct(state: State): readonly Seat[] {
    return this.outcome(state) ? [] : SEATS.filter((seat) => seat !== state.waiting?.seat);
  }

  parse(text: string, { choices }: RpsView): Result<Throw, Types['problem']> {
    const thrown = readThrow(text, choices);
    return thrown ? ok(thrown) : refuse('not-a-throw', { choices });
  }

  format(thrown: Throw): string {
    return thrown;
  }

  apply(state: State, seat: Seat, thrown: Throw): Result<State, Types['problem']> {
    const choices = THROWS[state.variant];
    if (!choices.includes(thrown)) return refuse('not-a-throw', { choices });
    if (!state.waiting) return ok({ ...state, waiting: { seat, thrown } });
    const other = state.waiting.thrown;
    const round = roundOf(seat === 0 ? [thrown, other] : [other, thrown]);
    return ok(withRound(state, round));
  }

  view(state: State, seat: Seat): RpsView {
    const { variant, wins, score, rounds, waiting } = state;
    return {
      seat,
      variant,
      choices: THROWS[variant],
      wins,
      score,
      rounds,
      ready: [waiting?.seat === 0, waiting?.seat === 1],
    };
  }

  publicView(state: State): RpsView {
    return this.view(state, 0);
  }

  outcome(state: State): Outcome | undefined {
    const winner = SEATS.find((seat) => state.score[seat] === state.wins);
    return winner === undefined ? undefined : wonBy(winner);
  }

  stakes({ wins }: Types['options']): number {
    return 3 * Math.sqrt(wins);
  }

  isSecret({ ready }: RpsView): boolean {
    return !ready.includes(true);
  }
}
