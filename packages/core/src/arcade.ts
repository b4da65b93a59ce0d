import { type GameId, loadGame } from './catalogue.ts';
import { type CalendarDate, isoDate, localDate } from './kit/calendar.ts';
import type { Difficulty } from './kit/common-options.ts';
import type { Content, PackItems } from './kit/content.ts';
import type { GameTypes } from './kit/game.ts';
import type { Language } from './kit/messages.ts';
import type { GameModule } from './kit/module.ts';
import { readOptions } from './kit/options.ts';
import { seededRandom } from './kit/random.ts';
import type { Match } from './match/match.ts';
import { computerIn, type Participant, type Person, RECORD_FORMAT } from './match/record.ts';
import type { Session } from './match/session.ts';
import { NEW_SERIES, type Series } from './match/snapshot.ts';
import { PackStore } from './packs/pack-store.ts';
import { contentOf, languageShownBy, filterPack } from './packs/pack.ts';
import { packBehind } from './packs/pack-behind.ts';
import { ANONYMOUS, type Player } from './players/player.ts';
import type { ArcadeServices, PresetDeal, PlayRequest } from './requests.ts';
import type { Storage } from './storage/documents.ts';
import type { StoredGame } from './storage/games.ts';
import { GameStore } from './storage/game-store.ts';
import { Roster } from './storage/roster.ts';
import { Settings } from './storage/settings.ts';
import { isStoreFull, StorageError } from './storage/store.ts';

/** A session of any game in the catalogue, as `Arcade.play` gives. */
export type ArcadeSession = Session<GameTypes, GameId>;

type Table = Pick<
  StoredGame,
  'game' | 'language' | 'options' | 'players' | 'origin' | 'seed' | 'pack'
>;

/** What carries over from one game of a sitting to the next. */
interface Sitting {
  readonly series: Series;
  readonly memory: unknown;
  readonly pack?: PackItems;
}

function personOf({ id, alias }: Player): Person {
  return { kind: 'person', id, name: alias };
}

/** The whole arcade over one store: its players, their games, and sessions to play more. */
export class Arcade {
  readonly settings: Settings;
  readonly gameStore: GameStore;
  readonly roster: Roster;
  readonly packStore: PackStore;
  readonly #services: ArcadeServices;
  readonly #sittings = new WeakMap<ArcadeSession, Sitting>();

  constructor(services: ArcadeServices) {
    const newId = (): string => this.#newId();
    this.#services = services;
    this.settings = new Settings(services);
    this.gameStore = new GameStore(services, newId);
    this.packStore = new PackStore(services, newId);
    this.roster = new Roster(services, {
      gameStore: this.gameStore,
      settings: this.settings,
      newId,
      today: () => this.today(),
    });
  }

  get content(): Content {
    return this.#services.content;
  }

  /** @internal For backups, which reach every collection. */
  get storage(): Storage {
    return this.#services;
  }

  today(): CalendarDate {
    return localDate(this.#services.clock.now());
  }

  /**
   * Deals a new game and starts its session.
   *
   * @throws RangeError if `readOptions` would refuse the options, or the pack does not suit.
   */
  async play(request: PlayRequest): Promise<ArcadeSession> {
    const {
      game,
      language,
      seed,
      dealt,
      player = ANONYMOUS,
      packCategories: categories = [],
    } = request;
    const pack = request.pack && filterPack(request.pack, categories);
    const module = await loadGame(game);
    const options = readOptions(module.game.options, request.options);
    if (!options.ok)
      throw new RangeError(`Bad options for ${game}: ${JSON.stringify(options.problem)}`);
    if (pack && (pack.kind !== module.listing.takes || pack.items.length === 0)) {
      throw new RangeError(`Nothing in the pack ${pack.name} suits ${game}`);
    }
    const rivals = module.listing.seats > 1 ? [await this.#rival(request, player)] : [];
    const table: Table = {
      game,
      language,
      options: options.value,
      players: [personOf(player), ...rivals],
      origin: dealt?.origin ?? (seed !== undefined ? 'seed' : pack ? 'pack' : 'free'),
      ...(pack && { pack: { name: pack.name, categories } }),
      seed: seed ?? this.#newSeed(),
    };
    const sitting = { series: NEW_SERIES, memory: await this.#recall(module, table), pack };
    return dealt ? this.#begin(module, table, dealt, sitting) : this.#deal(module, table, sitting);
  }

  /** Goes on with one of `gameStore.unfinished()`. */
  async resume(record: StoredGame): Promise<ArcadeSession> {
    const module = await loadGame(record.game);
    const match = await this.gameStore.open(record, module);
    return this.#sit(match, record, {
      series: NEW_SERIES,
      memory: await this.#recall(module, record, record.id),
    });
  }

  /**
   * The next game of a series: the same table, a new deal, and whatever the game alternates. With a
   * difficulty, the computer changes to that.
   */
  async again(
    finished: ArcadeSession,
    language: Language,
    difficulty?: Difficulty,
  ): Promise<ArcadeSession> {
    const { module, record } = finished;
    const { options, deal, players } = record;
    const rival = computerIn(players) ? 'computer' : 'human';
    const [table, sitting] = await this.#following(finished, language);
    const next = { ...table, options: module.dealer.rematch?.(options, deal, rival) ?? options };
    const [person] = players;
    if (!difficulty || rival === 'human' || person?.kind !== 'person')
      return this.#deal(module, next, sitting);
    if (person.id !== null)
      await this.tryWrite(this.settings.chooseDifficulty(person.id, record.game, difficulty));
    const seated = [person, { kind: 'computer', difficulty } as const];
    return this.#deal(module, { ...next, players: seated }, { ...sitting, series: NEW_SERIES });
  }

  /** A game of just the misses of a finished practice game, which must have some. */
  async retry(finished: ArcadeSession): Promise<ArcadeSession> {
    const { module, record, snapshot } = finished;
    if (!snapshot.view || !module.dealer.retry) throw new TypeError('This game has no misses');
    const [table, sitting] = await this.#following(finished, record.language);
    return this.#begin(
      module,
      table,
      { deal: module.dealer.retry(record.deal, snapshot.view, seededRandom(`${table.seed}/deal`)) },
      sitting,
    );
  }

  /** Runs a write that play can do without. A failure is reported instead of thrown. */
  async tryWrite<T>(write: Promise<T>): Promise<T | undefined> {
    try {
      return await write;
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.#services.notify(error.problem);
      return undefined;
    }
  }

  #newSeed(): string {
    return this.#services.random.token(20);
  }

  #newId(): string {
    const { clock, random } = this.#services;
    return `${new Date(clock.now()).toISOString().replace(/\D/g, '')}-${random.token(8)}`;
  }

  async #rival(
    { game, rival = 'computer', difficulty, dealt }: PlayRequest,
    player: Player,
  ): Promise<Participant> {
    if (rival !== 'computer') {
      // One player in both seats would count each game as a win and a loss.
      return rival === 'human' || rival.id === player.id
        ? { kind: 'person', id: null, name: null }
        : personOf(rival);
    }
    const last = await this.settings.difficulty(player.id, game);
    if (difficulty && difficulty !== last && dealt?.origin !== 'daily') {
      await this.tryWrite(this.settings.chooseDifficulty(player.id, game, difficulty));
    }
    return { kind: 'computer', difficulty: difficulty ?? last };
  }

  async #recall(
    module: GameModule,
    { game, origin, players: [player] }: Table,
    except?: string,
  ): Promise<unknown> {
    if (origin === 'seed' || player?.kind !== 'person' || player.id === null) return undefined;
    return this.gameStore.memory(player.id, game, module, except);
  }

  /** The table and the sitting of the game that comes after this one. */
  async #following(finished: ArcadeSession, language: Language): Promise<[Table, Sitting]> {
    const { module, record, snapshot } = finished;
    const { game, options, players, pack } = record;
    // A deal that was given is played once.
    const origin = record.origin === 'daily' || record.origin === 'link' ? 'free' : record.origin;
    const { remembering } = await import('./storage/update-summary.ts');
    const sitting = this.#sittings.get(finished);
    const seed = origin === 'seed' ? `${record.seed}+` : this.#newSeed();
    return [
      { game, language, options, players, origin, seed, ...(pack && { pack }) },
      {
        series: snapshot.series,
        memory: remembering(module, sitting?.memory, record, 0),
        pack: sitting?.pack ?? (await packBehind(record, this.packStore)),
      },
    ];
  }

  async #deal(module: GameModule, table: Table, sitting: Sitting): Promise<ArcadeSession> {
    const { pack, memory } = sitting;
    const deal = await module.dealer.deal(table.options, {
      random: seededRandom(`${table.seed}/deal`),
      language: (pack && languageShownBy(pack)) ?? table.language,
      content: pack ? contentOf(pack) : this.#services.content,
      computer: computerIn(table.players),
      memory,
    });
    return this.#begin(module, table, { deal }, sitting);
  }

  async #begin(
    module: GameModule,
    table: Table,
    { deal, id, date }: Omit<PresetDeal, 'origin'>,
    sitting: Sitting,
  ): Promise<ArcadeSession> {
    const { clock } = this.#services;
    const record: StoredGame = {
      format: RECORD_FORMAT,
      id: id ?? this.#newId(),
      ...table,
      rulesVersion: module.game.rulesVersion,
      startedAt: new Date(clock.now()).toISOString(),
      date: date ?? isoDate(this.today()),
      endedAt: null,
      deal,
      entries: [],
      outcome: null,
    };
    const { Match } = await import('./match/match.ts');
    return this.#sit(new Match(module, table.options, deal), record, sitting);
  }

  async #sit(match: Match, record: StoredGame, sitting: Sitting): Promise<ArcadeSession> {
    // A page that only lists games or players need not load these.
    const [{ Session }, { seatComputer }] = await Promise.all([
      import('./match/session.ts'),
      import('./match/computer.ts'),
      // Saving the result needs it, and by then a page may have lost its connection.
      import('./storage/update-summary.ts'),
    ]);
    const { series, memory } = sitting;
    const services = this.#services;
    const difficulty = computerIn(record.players);
    // A seeded game must play the same whether it follows another or is resumed on its own.
    const known = record.origin === 'seed' ? undefined : memory;
    const seat = difficulty && { difficulty, seed: record.seed, memory: known };
    let full = false;
    const session = new Session({
      match,
      record,
      series,
      computer: seat
        ? (services.seatComputer?.(record.game, seat) ??
          seatComputer(match.module, seat, services.content))
        : undefined,
      clock: services.clock,
      pace: services.pace ?? 0,
      save: async (latest) => {
        const saving = this.gameStore.save(latest);
        full = await saving.then(() => false, isStoreFull);
        return this.tryWrite(saving);
      },
      mustHold: () => full && services.holdWhenFull === true,
    });
    this.#sittings.set(session, sitting);
    return session;
  }
}
