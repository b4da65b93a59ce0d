import type { Arcade } from '../arcade.ts';
import { type GameId, listingOf } from '../catalogue.ts';
import { DIFFICULTIES, difficultyOption } from '../kit/common-options.ts';
import type { Localised } from '../kit/messages.ts';
import type { Listing } from '../kit/module.ts';
import type { Option, Options, OptionValue } from '../kit/options.ts';
import { NO_PACK, tickedCategories, withPackFields } from '../packs/fields.ts';
import type { StoredPack } from '../packs/pack.ts';
import { ANONYMOUS, type NamedPlayer, type Player } from '../players/player.ts';
import type { PlayRequest } from '../requests.ts';
import { findConflict } from './conflicts.ts';
import { nameConflict, nameLabel, typedName } from './names.ts';
import { chosenRival, rivalField } from './rivals.ts';

/** The form for a new game: what it asks, and what the answers mean. A front end keeps the values. */
export class SetUpForm {
  /** Those that the game can take. */
  readonly packs: readonly StoredPack[];
  readonly #listing: Listing;
  readonly #others: readonly NamedPlayer[];
  readonly #player: Player;

  constructor(
    game: GameId,
    others: readonly NamedPlayer[] = [],
    packs: readonly StoredPack[] = [],
    player: Player = ANONYMOUS,
  ) {
    this.#player = player;
    this.#listing = listingOf(game);
    this.#others = others;
    this.packs = packs.filter(({ kind }) => kind === this.#listing.takes);
  }

  /** The form with the other players and the packs that an arcade has. */
  static async open(arcade: Arcade, game: GameId, player: Player): Promise<SetUpForm> {
    const others = (await arcade.roster.all()).filter(({ id }) => id !== player.id);
    const packs = listingOf(game).takes ? await arcade.packStore.all() : [];
    return new SetUpForm(game, others, packs, player);
  }

  initialValues(): Record<string, OptionValue> {
    const own = Object.entries(this.#listing.options.fields);
    return {
      vs: 'computer',
      difficulty: difficultyOption.initial,
      pack: NO_PACK,
      packCategory: [],
      ...Object.fromEntries(own.map(([name, { initial }]) => [name, initial])),
    };
  }

  /** The fields to show, in order. Some come and go with the values of others. */
  fields(values: Options): Readonly<Record<string, Option>> {
    const { seats, options } = this.#listing;
    // Between two people one of them sets the word, so nothing is dealt from a category or a pack.
    const dealsNothing = seats > 1 && values.vs !== 'computer';
    const own = Object.entries(options.fields).filter(([name]) => name !== 'category');
    return {
      ...(seats > 1 && { vs: rivalField(this.#others) }),
      ...(seats > 1 && values.vs === 'computer' && { difficulty: difficultyOption }),
      ...(dealsNothing && !this.#pack(values)
        ? Object.fromEntries(own)
        : withPackFields(options.fields, this.packs, this.#pack(values))),
    };
  }

  /**
   * The labels of the names that two people may type, by the key of each one's value. A name is for
   * this series only, so it is asked only of someone who is not a player with a name.
   */
  nameFields(values: Options): Readonly<Record<string, Localised>> {
    if (this.#listing.seats < 2 || values.vs === 'computer') return {};
    return {
      ...(this.#player.alias === null && { playerName: nameLabel('playerName') }),
      ...(values.vs === 'human' && { rivalName: nameLabel('rivalName') }),
    };
  }

  /** Why these values cannot start a game. */
  conflict(values: Options): Localised | undefined {
    const options = this.#options(values);
    const setting = { twoPeople: values.vs !== 'computer', ownPack: Boolean(this.#pack(values)) };
    return (
      this.#listing.options.conflict?.(options) ??
      findConflict(options, setting)?.reason ??
      nameConflict(this.#names(values), this.#others)
    );
  }

  request(values: Options): Omit<PlayRequest, 'game' | 'language' | 'player'> {
    const pack = this.#pack(values);
    const names = this.#names(values);
    const [playerName, rivalName] = [names.playerName, names.rivalName].map(typedName);
    return {
      options: this.#options(values),
      ...(playerName && { playerName }),
      rival: rivalName ? { name: rivalName } : chosenRival(this.#others, values.vs),
      difficulty: DIFFICULTIES.find((each) => each === values.difficulty),
      pack,
      packCategories: tickedCategories(pack, values.packCategory),
    };
  }

  #names(values: Options): Options {
    const fields = this.nameFields(values);
    return Object.fromEntries(Object.entries(values).filter(([name]) => name in fields));
  }

  #pack(values: Options): StoredPack | undefined {
    return this.packs.find(({ id }) => id === values.pack);
  }

  #options(values: Options): Options {
    const { fields } = this.#listing.options;
    return Object.fromEntries(Object.entries(values).filter(([name]) => name in fields));
  }
}
