// Rivals to measure a player against. No computer player may import them.
import type { Random } from '../../../kit/random.ts';
import type { RpsView, Throw } from '../types.ts';
import {
  counting,
  cycle,
  evenHanded,
  favourite,
  rotation,
  script,
  spelling,
} from './non-reactive.ts';
import { copying, drifting, neverTwice, overdue, stepping, winStayLoseShift } from './people.ts';
import { commonest, commonestStep, history, markov } from './predictors.ts';
import { meta, rotatingWhenBehind, alternating, vote } from './combinators.ts';
import { mirrored, noisy, playerOf, type Tactic, rotated, uniform } from './tactic.ts';

/** A rival with a known way of playing, to measure a player against. */
export interface SparringPartner {
  readonly name: string;
  readonly kind: string;
  /** Makes a player for one match, in either variant and either seat. */
  create(random: Random): (view: RpsView) => Throw;
}

const beating = (predictor: Tactic): Tactic => rotated(1, predictor);
/** Supposes that the rival uses this predictor, and beats what it would then throw. */
const outguessing = (predictor: Tactic): Tactic => beating(mirrored(beating(predictor)));

const stepUp = stepping(1, 1, 1);
const stepDown = stepping(-1, -1, -1);
const stay = stepping(0, 0, 0);
const gambler = beating(mirrored(overdue));
const matchers = [history('theirs', 20), history('mine', 20), history('both', 20)];

const KINDS: Readonly<Record<string, Readonly<Record<string, Tactic>>>> = {
  random: { uniform },
  constant: { rock: cycle(0) },
  cyclic: { rotation, waltz: cycle(0, 0, 1, 2, 2, 1, 0), 'long-loop': script(89) },
  biased: {
    'rock-heavy': noisy(0.4, cycle(0)),
    'slight-bias': noisy(0.12, cycle(2)),
    'even-handed': noisy(0.8, evenHanded),
  },
  sequence: {
    script: script(Infinity),
    counting,
    proverb: spelling('A rolling stone gathers no moss, and paper will put up with anything.'),
  },
  frequency: {
    'beat-commonest': beating(commonest()),
    'beat-recent': beating(commonest(0.9)),
    'beat-rarest': beating(mirrored(evenHanded)),
    'beat-step': beating(commonestStep),
  },
  markov: {
    'markov-1': beating(markov('theirs', 1)),
    'markov-2': beating(markov('theirs', 2, 0.95)),
    'markov-4': beating(markov('theirs', 4)),
    'markov-joint': beating(markov('both', 1, 0.9)),
    'markov-vote': beating(vote(...[1, 2, 3].map((depth) => markov('both', depth)), commonest())),
  },
  history: {
    'match-rival': beating(history('theirs', 20)),
    'match-both': beating(history('both', 20)),
    'match-short': noisy(0.8, beating(history('theirs', 5))),
  },
  'second-guesser': {
    'outguess-counts': outguessing(commonest(0.95)),
    'outguess-markov': outguessing(markov('theirs', 2)),
    'outguess-history': outguessing(history('both', 20)),
  },
  meta: {
    'meta-counts': meta([commonest(), commonest(0.8), markov('theirs', 1)], [0.95]),
    'meta-history': meta(matchers, [0.98]),
    'meta-full': meta(
      [...matchers, commonest(), commonest(0.8), markov('both', 1), markov('theirs', 2)],
      [0.5, 0.9, 0.99, 1],
    ),
  },
  switcher: {
    'new-favourite': noisy(0.7, favourite(40)),
    'shift-work': alternating(60, rotation, beating(markov('theirs', 1)), uniform, copying),
    baiter: alternating(12, cycle(0), outguessing(commonest(0.9))),
    'sore-loser': rotatingWhenBehind(3, noisy(0.8, copying)),
  },
  human: {
    'win-stay': noisy(0.5, winStayLoseShift),
    'win-stay-lose-down': noisy(0.35, stepping(0, 1, -1)),
    'win-up-lose-stay': noisy(0.3, stepping(1, -1, 0)),
    'step-up': noisy(0.3, stepUp),
    'step-down': noisy(0.3, stepDown),
    'no-repeats': noisy(0.6, neverTwice),
    sticky: noisy(0.35, stay),
    overdue: noisy(0.4, overdue),
    gambler: noisy(0.4, gambler),
    copycat: noisy(0.35, copying),
    'beat-last': noisy(0.35, beating(copying)),
    moody: noisy(0.55, drifting(0.05, stepUp, stepDown, stay, overdue, winStayLoseShift)),
    scatty: noisy(0.7, drifting(0.5, overdue, gambler, winStayLoseShift, beating(copying))),
  },
};

/** Every sparring partner, from pure chance to those that model their rival. */
export const SPARRING: readonly SparringPartner[] = Object.entries(KINDS).flatMap(
  ([kind, tactics]) =>
    Object.entries(tactics).map(([name, tactic]) => ({
      name,
      kind,
      create: (random: Random) => playerOf(tactic, random),
    })),
);
