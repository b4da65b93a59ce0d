import * as v from 'valibot';
import type { GameTypes } from '../kit/game.ts';
import { at } from '../kit/lists.ts';
import type { GameModule } from '../kit/module.ts';
import { readOptions } from '../kit/options.ts';
import type { Random } from '../kit/random.ts';
import { ok, type Problem, refuse, type Result } from '../kit/result.ts';
import { type Outcome, rivalOf, type Seat, wonBy } from '../kit/seats.ts';
import type { Entry, GameRecord } from './record.ts';

/** No move is anywhere near this long, so longer text is refused unread. */
export const LONGEST_MOVE = 1000;

/** Why a match refused an entry, for a reason that all games share. */
export type MatchProblem =
  | Problem<'not-your-turn'>
  | Problem<'too-long', { max: number }>
  | Problem<'no-undo'>
  | Problem<'nothing-to-undo'>
  | Problem<'no-hints'>
  | Problem<'no-hint-now'>;

type Replayable = Pick<GameRecord, 'options' | 'deal' | 'entries'>;

/** One game from deal to outcome: its log, and the state that the log leads to. */
export class Match<T extends GameTypes = GameTypes> {
  readonly module: GameModule<T>;
  readonly options: T['options'];
  readonly deal: T['deal'];
  #state: T['state'];
  #entries: readonly Entry[] = [];
  /** The state before each move that could still be taken back. */
  readonly #past: { state: T['state']; seat: Seat }[] = [];

  constructor(module: GameModule<T>, options: T['options'], deal: T['deal']) {
    this.module = module;
    this.options = options;
    this.deal = deal;
    this.#state = module.game.start(options, deal);
  }

  /** Plays a stored game again, checking its options, its deal and every entry. */
  static replay<T extends GameTypes>(module: GameModule<T>, record: Replayable): Result<Match<T>> {
    const options = readOptions(module.game.options, record.options);
    if (!options.ok) return options;
    const deal = v.safeParse(module.dealer.schema(options.value), record.deal);
    if (!deal.success) return refuse('bad-deal', {});
    const match = new Match(module, options.value, deal.output);
    for (const entry of record.entries) {
      const entered = match.enter(entry);
      if (!entered.ok) return entered;
    }
    return ok(match);
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  get outcome(): Outcome | undefined {
    const last = this.#entries.at(-1);
    if (last?.kind !== 'resign') return this.module.game.outcome(this.#state);
    return wonBy(rivalOf(last.seat)).slice(0, this.module.listing.seats);
  }

  get toAct(): readonly Seat[] {
    return this.outcome ? [] : this.module.game.toAct(this.#state);
  }

  view(seat: Seat): T['view'] {
    return this.module.game.view(this.#state, seat, this.outcome !== undefined);
  }

  /** Whether a hint has been taken for the move now due. */
  get hinted(): boolean {
    return this.#entries.at(-1)?.kind === 'hint';
  }

  canUndo(seat: Seat): boolean {
    return !this.outcome && this.#past.some((before) => before.seat === seat);
  }

  /**
   * Plays a typed move and returns its entry. The random source is needed only for a move that is
   * left to chance, such as a `random` fleet.
   */
  play(seat: Seat, text: string, random?: Random): Result<Entry, T['problem'] | MatchProblem> {
    const { game } = this.module;
    if (!this.toAct.includes(seat)) return refuse('not-your-turn', {});
    if (text.length > LONGEST_MOVE) return refuse('too-long', { max: LONGEST_MOVE });
    const view = this.view(seat);
    const parsed = game.parse(text, view);
    if (!parsed.ok) return parsed;
    const move = random && game.draw ? game.draw(parsed.value, view, random) : parsed.value;
    const next = game.apply(this.#state, seat, move);
    if (!next.ok) return next;
    if (game.undoable) this.#past.push({ state: this.#state, seat });
    return this.#log({ kind: 'move', seat, move: game.format(move) }, next.value);
  }

  /** Adds any kind of entry. An undo takes back that seat's last move and all that followed it. */
  enter(entry: Entry): Result<Entry, T['problem'] | MatchProblem> {
    if (this.outcome || entry.seat >= this.module.listing.seats) return refuse('not-your-turn', {});
    switch (entry.kind) {
      case 'move':
        return this.play(entry.seat, entry.move);
      case 'resign':
        return this.#log(entry, this.#state);
      case 'timeout':
        return this.#expire(entry);
      case 'undo':
        return this.#undo(entry);
      case 'hint':
        return this.#hint(entry);
    }
  }

  #expire(entry: Entry): Result<Entry, MatchProblem> {
    const { game } = this.module;
    const timed = this.toAct.includes(entry.seat) && game.timeLimit?.(this.view(entry.seat));
    return timed && game.expire
      ? this.#log(entry, game.expire(this.#state))
      : refuse('not-your-turn', {});
  }

  #hint(entry: Entry): Result<Entry, T['problem'] | MatchProblem> {
    const { game } = this.module;
    if (!game.hints) return refuse('no-hints', {});
    if (!this.toAct.includes(entry.seat)) return refuse('not-your-turn', {});
    if (game.isSecret?.(this.view(entry.seat))) return refuse('no-hint-now', {});
    const next = game.hint?.(this.#state) ?? ok(this.#state);
    return next.ok ? this.#log(entry, next.value) : next;
  }

  #undo(entry: Entry): Result<Entry, MatchProblem> {
    if (!this.module.game.undoable) return refuse('no-undo', {});
    const index = this.#past.findLastIndex(({ seat }) => seat === entry.seat);
    if (index < 0) return refuse('nothing-to-undo', {});
    return this.#log(entry, at(this.#past.splice(index), 0).state);
  }

  #log(entry: Entry, state: T['state']): Result<Entry, never> {
    this.#state = state;
    this.#entries = [...this.#entries, entry];
    return ok(entry);
  }
}
