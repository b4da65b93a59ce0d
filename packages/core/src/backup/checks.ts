import * as v from 'valibot';
import { isGameId, loadGame } from '../catalogue.ts';
import { readOptions } from '../kit/options.ts';
import { seededRandom } from '../kit/random.ts';
import type { Checked, Result } from '../kit/result.ts';
import { SEATS } from '../kit/seats.ts';
import { type Match, mostEntries } from '../match/match.ts';
import { computerIn, type GameRecord } from '../match/record.ts';
import { readServer } from '../online/address.ts';
import { readCode } from '../online/codes.ts';
import { gameFor } from '../packs/built-in.ts';
import { checkPackName } from '../packs/pack-store.ts';
import { contentOf } from '../packs/pack-source.ts';
import type { StoredPack } from '../packs/pack.ts';
import { isSoundPicture } from '../questions/picture.ts';
import { checkAlias, checkGuestName } from '../players/alias.ts';
import { checkCdia } from '../players/cdia.ts';
import { ANONYMOUS, type NamedPlayer } from '../players/player.ts';
import { checkLevel } from '../players/world.ts';
import { playerIds } from '../storage/games.ts';
import { moduleOf } from '../storage/module-of.ts';
import { DEVICE, type DocumentOf } from '../storage/collections.ts';
import { replayChecked } from '../storage/replay.ts';
import type { StoredSeat } from '../storage/seat.ts';
import type { Section } from './format.ts';

/** A player's id has to fit inside the id of each of their daily puzzles. */
const LONGEST_PLAYER_ID = 32;
const LAST_WORLD = 6;
const FULL_ACCURACY = 100;

export type Verdict = 'sound' | 'damaged' | 'newer';

type ReplayListener = (record: GameRecord, match: Match) => void;

const soundIf = (holds: boolean): Verdict => (holds ? 'sound' : 'damaged');

/** Whether a check would keep this very text, had it been typed. */
function passes(text: string, check: (typed: string) => Checked<string> | Result<string>): boolean {
  const checked = check(text);
  return checked.ok && checked.value === text;
}

function checkPlayer(player: NamedPlayer): Verdict {
  if (player.id === ANONYMOUS.id || player.id.length > LONGEST_PLAYER_ID) return 'damaged';
  if (player.kind === 'guest') return soundIf(passes(player.alias, checkGuestName));
  const { alias, cdia, level, world } = player;
  // Where the @ may stand is a policy of whoever registered them.
  const atPositions = Array.from(cdia, (_, index) => index + 1);
  return soundIf(
    passes(alias, checkAlias) &&
      passes(cdia, (typed) => checkCdia(typed, { atPositions })) &&
      checkLevel(level).ok &&
      world <= LAST_WORLD,
  );
}

/** A game is sound if its moves can be made, and lead to the outcome that it claims. */
async function checkGame(record: GameRecord, onReplay?: ReplayListener): Promise<Verdict> {
  const module = await moduleOf(record);
  if (!module) return 'newer';
  const ids = playerIds(record);
  const wellSeated =
    new Set(ids).size === ids.length &&
    record.players.every(
      (player) =>
        player.kind === 'computer' || player.name === null || checkGuestName(player.name).ok,
    );
  // A server keeps a game until it is over, and each player then gets a copy of their own.
  const isOwnCopy = record.outcome !== null && ids.length === 1 && !computerIn(record.players);
  if (record.origin === 'online' && !isOwnCopy) return 'damaged';
  if (!wellSeated || record.entries.length > mostEntries(module)) return 'damaged';
  const match = replayChecked(module, record);
  if (match) onReplay?.(record, match);
  return soundIf(match !== undefined);
}

/** A device connects to a room's server unasked, and offers its link to be opened and sent. */
function isSoundRoom({
  server,
  url,
  code,
  token,
}: Pick<StoredSeat, 'server' | 'url' | 'code' | 'token'>): boolean {
  return (
    readServer(server) === server &&
    /^https?:\/\/\S+$/.test(url) &&
    readCode(code) === code &&
    token !== null
  );
}

function checkSeat(seat: StoredSeat): Verdict {
  const { game, names } = seat;
  // The game is not known until the room's first update.
  if (game !== '' && !isGameId(game)) return 'newer';
  return soundIf(
    isSoundRoom(seat) &&
      names.length <= SEATS.length &&
      names.every((name) => checkGuestName(name).ok),
  );
}

/** The schema has checked a pack's questions. Its words are sound if the game can deal them all. */
async function checkItems(pack: StoredPack): Promise<Verdict> {
  if (pack.kind === 'questions' || pack.items.length === 0) return 'sound';
  const { game, dealer } = await loadGame(gameFor(pack.kind));
  const practice = readOptions(game.options, { practice: true });
  if (!practice.ok) throw new TypeError(`The game for ${pack.kind} has no practice`);
  const deal = await dealer.deal(practice.value, {
    random: seededRandom(pack.id),
    language: 'es',
    content: contentOf(pack),
    computer: null,
    memory: undefined,
  });
  return soundIf(
    v.is(dealer.schema(practice.value), deal) &&
      dealer.itemsOf?.(deal).items.length === pack.items.length,
  );
}

const CHECKS: {
  readonly [S in Section]: (
    document: DocumentOf[S],
    onReplay?: ReplayListener,
  ) => Verdict | Promise<Verdict>;
} = {
  settings: ({ id }) => soundIf(id === DEVICE),
  unfinished: checkGame,
  seats: checkSeat,
  'quiz-seats': (seat) => soundIf(isSoundRoom(seat)),
  quizzes: ({ room }) => soundIf(!room || isSoundRoom(room)),
  decks: () => 'sound',
  pictures: (picture) => soundIf(isSoundPicture(picture)),
  finished: checkGame,
  reviews: ({ accuracy }) =>
    soundIf(
      accuracy.length <= SEATS.length && accuracy.every((each) => (each ?? 0) <= FULL_ACCURACY),
    ),
  players: checkPlayer,
  preferences: () => 'sound',
  packs: (pack) => (passes(pack.name, checkPackName) ? checkItems(pack) : 'damaged'),
  unkept: checkItems,
};

/** Judges a document that has the right shape by whether the arcade could have made it. */
export async function verdictOn<S extends Section>(
  section: S,
  document: DocumentOf[S],
  onReplay?: ReplayListener,
): Promise<Verdict> {
  return CHECKS[section](document, onReplay);
}
