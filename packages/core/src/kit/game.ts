import type { Options, OptionSchema } from './options.ts';
import type { Problem, Result } from './result.ts';
import type { Random } from './random.ts';
import type { Outcome, Seat } from './seats.ts';

/** The types of one game, all of them read-only JSON. */
export interface GameTypes {
  options: Options;
  /** All that chance decided. */
  deal: unknown;
  /** Everything about a game in progress, secrets too. Only the game itself looks inside. */
  state: unknown;
  move: unknown;
  /** What one seat may know. */
  view: object;
  /** A move in the making: a cursor, a half-placed fleet. */
  draft: unknown;
  problem: Problem;
  /** What the game keeps of a player from one match to the next. */
  memory: unknown;
}

/** The questions or words of a practice that were got right, out of those answered. */
export interface PracticeScore {
  readonly right: number;
  readonly answered: number;
}

/** The rules of a game, as pure functions. Only bugs throw. */
export interface Game<T extends GameTypes = GameTypes> {
  /** Rises when a change to the rules would replay a stored record differently. */
  readonly rulesVersion: number;
  readonly options: OptionSchema<T['options']>;
  /** Whether moves may be taken back. */
  readonly undoable?: boolean;
  /** Whether each seat's board must be kept from the other on every turn. */
  readonly privateBoards?: boolean;
  /** Whether a player may ask for a hint. */
  readonly hints?: boolean;
  /** Whether a draw is the best that can be had against the master, and so earns points. */
  readonly unbeatableMaster?: boolean;
  /** The most entries in a record, where fair play can need more than the usual 10,000. */
  readonly mostEntries?: number;

  start(options: T['options'], deal: T['deal']): T['state'];
  /** The seats that may move, lowest first. None once the game is over. */
  toAct(state: T['state']): readonly Seat[];
  /** Reads the notation, or a name in either language. The view says what kind of move is due. */
  parse(text: string, view: T['view']): Result<T['move'], T['problem']>;
  format(move: T['move']): string;
  /** Plays a parsed move for a seat that is to act. */
  apply(state: T['state'], seat: Seat, move: T['move']): Result<T['state'], T['problem']>;
  /** With `over`, as after a resignation, the secrets are shown too. */
  view(state: T['state'], seat: Seat, over?: boolean): T['view'];
  /** What both seats know, laid out as seat 0 would see it. */
  publicView(state: T['state'], over?: boolean): T['view'];
  outcome(state: T['state']): Outcome | undefined;

  /** The referee's answer to the last move, in notation, from its maker's new view. */
  reply?(view: T['view']): string | null;
  /** Whether the move now due is hidden from the rival. */
  isSecret?(view: T['view']): boolean;
  /** Settles a move that was left to chance, so that a record never needs a random source. */
  resolveChance?(move: T['move'], view: T['view'], random: Random): T['move'];
  /** Whether the players should get to look at the last move before play goes on. */
  pauses?(view: T['view']): boolean;
  /** The seconds allowed for the move now due, if it is timed. */
  timeLimit?(view: T['view']): number | null;
  /** The state once a seat's time limit has run out. */
  expire?(state: T['state'], seat: Seat): T['state'];
  /** The state after a hint, where that gives part of the secret away, or why there is none. */
  hint?(state: T['state']): Result<T['state'], T['problem']>;
  /** How a practice stands. Nothing, for any other game. */
  practiceScore?(view: T['view']): PracticeScore | undefined;
  /** The points for a win on `easy`: more for a longer game. */
  stakes?(options: T['options']): number;
  /** Whether a game for one was dealt for two, by `Dealer.duel`. A duel has no hints. */
  isDuel?(state: T['state']): boolean;
  /** The `stakes` of a duel, from the winner's last view. */
  duelStakes?(view: T['view']): number;
}
