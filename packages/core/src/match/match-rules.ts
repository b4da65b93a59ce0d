// What all games share on top of their own rules: resigning, undoing, hints and losing on time.
import type { GameTypes } from '../kit/game.ts';
import type { GameModule } from '../kit/module.ts';
import type { Random } from '../kit/random.ts';
import { ok, refuse, type Result } from '../kit/result.ts';
import type { Watcher } from '../kit/room.ts';
import { type Outcome, rivalOf, type Seat, wonBy } from '../kit/seats.ts';
import type { MatchProblem } from './problems.ts';
import type { Entry } from './record.ts';

/** No move is anywhere near this long, so longer text is refused unread. */
export const LONGEST_MOVE = 1000;

/** The state before each move that could still be taken back, the latest first. */
interface Past<T extends GameTypes> {
  readonly state: T['state'];
  readonly seat: Seat;
  readonly earlier: Past<T> | undefined;
}

/** Where some entries have led. It holds every secret. */
export interface Position<T extends GameTypes = GameTypes> {
  readonly state: T['state'];
  readonly outcome: Outcome | undefined;
  readonly past: Past<T> | undefined;
}

interface Played<T extends GameTypes> {
  readonly entry: Entry;
  readonly position: Position<T>;
}

type Ruling<T extends GameTypes> = Result<Played<T>, T['problem'] | MatchProblem>;

function lastMoveOf<T extends GameTypes>({ past }: Position<T>, seat: Seat): Past<T> | undefined {
  let move = past;
  while (move && move.seat !== seat) move = move.earlier;
  return move;
}

/** Pure functions from a position and an entry to the next position. */
export class MatchRules<T extends GameTypes = GameTypes> {
  readonly module: GameModule<T>;
  /** The seconds for each move that the game does not time itself. */
  readonly #clock: number | null;

  constructor(module: GameModule<T>, clock: number | null = null) {
    this.module = module;
    this.#clock = clock;
  }

  start(options: T['options'], deal: T['deal']): Position<T> {
    return this.#reach(this.module.game.start(options, deal), undefined);
  }

  isDuel({ state }: Position<T>): boolean {
    return this.module.game.isDuel?.(state) === true;
  }

  /** How many play: as the game's listing says, or two in a duel. */
  seats(position: Position<T>): 1 | 2 {
    return this.isDuel(position) ? 2 : this.module.listing.seats;
  }

  toAct({ outcome, state }: Position<T>): readonly Seat[] {
    return outcome ? [] : this.module.game.toAct(state);
  }

  view({ state, outcome }: Position<T>, watcher: Watcher): T['view'] {
    const { game } = this.module;
    const over = outcome !== undefined;
    return watcher === 'spectator' ? game.publicView(state, over) : game.view(state, watcher, over);
  }

  /** Whether the move that a seat has to make is hidden from its rival. */
  isSecret(position: Position<T>, seat: Seat): boolean {
    return this.module.game.isSecret?.(this.view(position, seat)) === true;
  }

  /** The seconds that a seat has for its move, if it is to act and is timed. */
  timeLimit(position: Position<T>, seat: Seat): number | null {
    if (!this.toAct(position).includes(seat)) return null;
    return this.module.game.timeLimit?.(this.view(position, seat)) ?? this.#clock;
  }

  canUndo(position: Position<T>, seat: Seat): boolean {
    return !position.outcome && lastMoveOf(position, seat) !== undefined;
  }

  /** Plays a typed move. Only one that is left to chance, such as a `random` fleet, needs `random`. */
  play(position: Position<T>, seat: Seat, text: string, random?: Random): Ruling<T> {
    const { game } = this.module;
    if (!this.toAct(position).includes(seat)) return refuse('not-your-turn', {});
    if (text.length > LONGEST_MOVE) return refuse('too-long', { max: LONGEST_MOVE });
    const view = this.view(position, seat);
    const parsed = game.parse(text, view);
    if (!parsed.ok) return parsed;
    const move =
      random && game.resolveChance ? game.resolveChance(parsed.value, view, random) : parsed.value;
    const { state, past } = position;
    const next = game.apply(state, seat, move);
    if (!next.ok) return next;
    return ok({
      entry: { kind: 'move', seat, move: game.format(move) },
      position: this.#reach(next.value, game.undoable ? { state, seat, earlier: past } : undefined),
    });
  }

  /** Takes any kind of entry. An undo takes back that seat's last move and all that followed it. */
  enter(position: Position<T>, entry: Entry): Ruling<T> {
    const { kind, seat } = entry;
    if (position.outcome || seat >= this.seats(position)) return refuse('not-your-turn', {});
    if (kind === 'move') return this.play(position, seat, entry.move);
    const next = {
      resign: () => ok(this.#lose(position, seat)),
      timeout: () => this.#timeOut(position, seat),
      undo: () => this.#undo(position, seat),
      hint: () => this.#hint(position, seat),
    }[kind]();
    return next.ok ? ok({ entry, position: next.value }) : next;
  }

  #reach(state: T['state'], past: Past<T> | undefined): Position<T> {
    return { state, past, outcome: this.module.game.outcome(state) };
  }

  #lose(position: Position<T>, seat: Seat): Position<T> {
    return { ...position, outcome: wonBy(rivalOf(seat)).slice(0, this.seats(position)) };
  }

  /** Running out of time loses the game, unless the game has a rule of its own for it. */
  #timeOut(position: Position<T>, seat: Seat): Result<Position<T>, MatchProblem> {
    if (this.timeLimit(position, seat) === null) return refuse('not-your-turn', {});
    const { game } = this.module;
    return game.expire && !this.isSecret(position, seat)
      ? ok(this.#reach(game.expire(position.state, seat), position.past))
      : ok(this.#lose(position, seat));
  }

  #hint(position: Position<T>, seat: Seat): Result<Position<T>, T['problem'] | MatchProblem> {
    const { game } = this.module;
    if (!game.hints) return refuse('no-hints', {});
    if (this.isDuel(position)) return refuse('no-duel-hints', {});
    if (!this.toAct(position).includes(seat)) return refuse('not-your-turn', {});
    if (this.isSecret(position, seat)) return refuse('no-hint-now', {});
    const next = game.hint?.(position.state) ?? ok(position.state);
    return next.ok ? ok({ ...position, state: next.value }) : next;
  }

  #undo(position: Position<T>, seat: Seat): Result<Position<T>, MatchProblem> {
    if (!this.module.game.undoable) return refuse('no-undo', {});
    const move = lastMoveOf(position, seat);
    return move ? ok(this.#reach(move.state, move.earlier)) : refuse('nothing-to-undo', {});
  }
}
