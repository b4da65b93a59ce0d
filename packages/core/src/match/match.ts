import * as v from 'valibot';
import type { GameTypes } from '../kit/game.ts';
import { at } from '../kit/lists.ts';
import type { GameModule } from '../kit/module.ts';
import { readOptions } from '../kit/options.ts';
import type { Random } from '../kit/random.ts';
import { ok, type Problem, problem, refuse, type Result } from '../kit/result.ts';
import { type Outcome, rivalOf, type Seat, wonBy } from '../kit/seats.ts';
import { computerIn, type Entry, type GameRecord } from './record.ts';

/** No move is anywhere near this long, so longer text is refused unread. */
export const LONGEST_MOVE = 1000;

/** Ties and undos could go on for ever, and a replay of them would too. */
const MOST_ENTRIES = 10_000;
/** The last entries are kept for the computer's answer and a resignation. */
const RESERVED_ENTRIES = 50;
/** As JSON. Every option of any game, with every category, takes under a tenth of this. */
const LONGEST_OPTIONS = 4000;
/** No deal nests this deep, and one that went far deeper could not be written back as JSON. */
const DEEPEST_DEAL = 8;

/** Why a match refused an entry, for a reason that all games share. */
export type MatchProblem =
  | Problem<'game-too-long', { max: number }>
  | Problem<'not-your-turn'>
  | Problem<'too-long', { max: number }>
  | Problem<'no-undo'>
  | Problem<'nothing-to-undo'>
  | Problem<'no-hints'>
  | Problem<'no-hint-now'>;

type Replayable = Pick<GameRecord, 'options' | 'deal' | 'entries'> &
  Partial<Pick<GameRecord, 'players'>>;

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => nestsWithin(part, depth - 1));
}

/** What play stays within, and a backup must. A longer game that was once stored still replays. */
export function mostEntries({ game }: Pick<GameModule, 'game'>): number {
  return game.mostEntries ?? MOST_ENTRIES;
}

/** One game from deal to outcome: its log, and the state that the log leads to. */
export class Match<T extends GameTypes = GameTypes> {
  readonly module: GameModule<T>;
  readonly options: T['options'];
  readonly deal: T['deal'];
  #state: T['state'];
  #outcome: Outcome | undefined;
  readonly #entries: Entry[] = [];
  /** The entries as last handed out. Copying them at every entry would make a replay quadratic. */
  #copy: readonly Entry[] | undefined;
  /** The state before each move that could still be taken back. */
  readonly #past: { state: T['state']; seat: Seat }[] = [];

  constructor(module: GameModule<T>, options: T['options'], deal: T['deal']) {
    this.module = module;
    this.options = options;
    this.deal = deal;
    this.#state = module.game.start(options, deal);
    this.#outcome = module.game.outcome(this.#state);
  }

  /** Plays a stored game again, checking its seats, options, deal and every entry. */
  static replay<T extends GameTypes>(module: GameModule<T>, record: Replayable): Result<Match<T>> {
    const { players, entries } = record;
    if (players && players.length !== module.listing.seats) return refuse('bad-seats', {});
    if (JSON.stringify(record.options).length > LONGEST_OPTIONS) return refuse('bad-options', {});
    const options = readOptions(module.game.options, record.options);
    if (!options.ok) return options;
    const schema = module.dealer.schema(options.value, computerIn(players ?? []) !== null);
    const deal = v.safeParse(schema, record.deal, { abortEarly: true });
    if (!deal.success || !nestsWithin(record.deal, DEEPEST_DEAL)) return refuse('bad-deal', {});
    const match = new Match(module, options.value, deal.output);
    for (const entry of entries) {
      const entered = match.enter(entry);
      if (!entered.ok) return entered;
    }
    return ok(match);
  }

  get entries(): readonly Entry[] {
    return (this.#copy ??= [...this.#entries]);
  }

  /** Why people may add nothing but a resignation, once the record has no room for more. */
  get overflow(): MatchProblem | undefined {
    const max = mostEntries(this.module);
    const full = this.#entries.length >= max - RESERVED_ENTRIES;
    return full ? problem('game-too-long', { max }) : undefined;
  }

  /** Each seat's result, once the game is over. */
  get outcome(): Outcome | undefined {
    return this.#outcome;
  }

  /** The seats that may move now: both, where they move at once. */
  get toAct(): readonly Seat[] {
    return this.outcome ? [] : this.module.game.toAct(this.#state);
  }

  /** All that one seat may know. */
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
    const { game, listing } = this.module;
    this.#state = state;
    this.#outcome =
      entry.kind === 'resign'
        ? wonBy(rivalOf(entry.seat)).slice(0, listing.seats)
        : game.outcome(state);
    this.#entries.push(entry);
    this.#copy = undefined;
    return ok(entry);
  }
}
