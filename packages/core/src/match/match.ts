import { isForScore } from '../kit/common-options.ts';
import * as v from 'valibot';
import type { GameTypes, PracticeScore } from '../kit/game.ts';
import type { GameModule } from '../kit/module.ts';
import { defaultOptions, readOptions } from '../kit/options.ts';
import type { Random } from '../kit/random.ts';
import { ok, refuse, type Result } from '../kit/result.ts';
import type { Watcher } from '../kit/room.ts';
import type { Outcome, Seat } from '../kit/seats.ts';
import { MatchRules, type Position } from './match-rules.ts';
import type { MatchProblem } from './problems.ts';
import { computerIn, type Entry, type GameRecord } from './record.ts';

/** Ties and undos could go on for ever, and a replay of them would too. */
const MOST_ENTRIES = 10_000;
/** As JSON. Every option of any game, with every category, takes under a tenth of this. */
const LONGEST_OPTIONS = 4000;
/** No deal nests this deep, and one that went far deeper could not be written back as JSON. */
const DEEPEST_DEAL = 8;

type Replayable = Pick<GameRecord, 'options' | 'deal' | 'entries' | 'clock'> &
  Partial<Pick<GameRecord, 'players' | 'origin'>>;

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => nestsWithin(part, depth - 1));
}

/** What play stays within, and a backup must. A longer game that was once stored still replays. */
export function mostEntries({ game }: Pick<GameModule, 'game'>): number {
  return game.mostEntries ?? MOST_ENTRIES;
}

/** One game from deal to outcome: its entries, and the position that they lead to. */
export class Match<T extends GameTypes = GameTypes> {
  readonly module: GameModule<T>;
  readonly options: T['options'];
  readonly deal: T['deal'];
  readonly #rules: MatchRules<T>;
  #position: Position<T>;
  readonly #entries: Entry[] = [];
  /** The entries as last handed out. Copying them at every entry would make a replay quadratic. */
  #copy: readonly Entry[] | undefined;

  /** Options that are left out take their defaults. With a `clock`, in seconds, a seat may lose on time. */
  constructor(
    module: GameModule<T>,
    options: Partial<T['options']>,
    deal: T['deal'],
    clock?: number,
  ) {
    this.module = module;
    this.options = { ...defaultOptions(module.game.options), ...options };
    this.deal = deal;
    this.#rules = new MatchRules(module, clock);
    this.#position = this.#rules.start(this.options, deal);
  }

  /** Plays a stored game again, checking its seats, options, deal and every entry. */
  static replay<T extends GameTypes>(module: GameModule<T>, record: Replayable): Result<Match<T>> {
    const { players, entries, origin = 'online' } = record;
    if (JSON.stringify(record.options).length > LONGEST_OPTIONS) return refuse('bad-options', {});
    const options = readOptions(module.game.options, record.options);
    if (!options.ok) return options;
    const schema = module.dealer.schema(options.value, computerIn(players ?? []) !== null);
    const deal = v.safeParse(schema, record.deal, { abortEarly: true });
    if (!deal.success || !nestsWithin(record.deal, DEEPEST_DEAL)) return refuse('bad-deal', {});
    const match = new Match(module, options.value, deal.output, record.clock);
    if (players && players.length !== match.seats) return refuse('bad-seats', {});
    if (match.isDuel && origin !== 'online') return refuse('bad-deal', {});
    for (const entry of entries) {
      const entered = match.enter(entry);
      if (!entered.ok) return entered;
    }
    return ok(match);
  }

  /** Whether a game for one is being played by two, each on a board of their own. */
  get isDuel(): boolean {
    return this.#rules.isDuel(this.#position);
  }

  /** How many play: as the game's listing says, or two in a duel. */
  get seats(): 1 | 2 {
    return this.#rules.seats(this.#position);
  }

  get entries(): readonly Entry[] {
    return (this.#copy ??= [...this.#entries]);
  }

  /** Each seat's result, once the game is over. */
  get outcome(): Outcome | undefined {
    return this.#position.outcome;
  }

  /** The seats that may move now: both, where they move at once. */
  get toAct(): readonly Seat[] {
    return this.#rules.toAct(this.#position);
  }

  /** All that one seat may know, or for a spectator, what both seats know. */
  view(watcher: Watcher): T['view'] {
    return this.#rules.view(this.#position, watcher);
  }

  /**
   * Plays a typed move and returns its entry. The random source is needed only for a move that is
   * left to chance, such as a `random` fleet.
   */
  play(seat: Seat, text: string, random?: Random): Result<Entry, T['problem'] | MatchProblem> {
    return this.#accept(this.#rules.play(this.#position, seat, text, random));
  }

  /** Adds any kind of entry. An undo takes back that seat's last move and all that followed it. */
  enter(entry: Entry): Result<Entry, T['problem'] | MatchProblem> {
    return this.#accept(this.#rules.enter(this.#position, entry));
  }

  #accept(ruling: ReturnType<MatchRules<T>['enter']>): Result<Entry, T['problem'] | MatchProblem> {
    if (!ruling.ok) return ruling;
    this.#position = ruling.value.position;
    this.#entries.push(ruling.value.entry);
    this.#copy = undefined;
    return ok(ruling.value.entry);
  }
}

/** How a stored practice went. Nothing, for any other game. */
export function practiceScore(module: GameModule, record: Replayable): PracticeScore | undefined {
  const match = isForScore(record.options) ? Match.replay(module, record) : undefined;
  return match?.ok ? module.game.practiceScore?.(match.value.view(0)) : undefined;
}
