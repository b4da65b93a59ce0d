import { loadGame } from '../catalogue.ts';
import { readOptions } from '../kit/options.ts';
import { ok, refuse, type Result } from '../kit/result.ts';
import { ownOptions, unusedOnline } from '../online/options.ts';
import type { CreateRequest, WireProblem } from '../online/wire.ts';
import { QUIZ_RULES, type QuizOpening } from '../quiz/room/entries.ts';
import { openingOf } from '../quiz/room/opening.ts';
import { QuizRoom } from '../quiz/room/quiz-room.ts';
import { FriendMatch } from './friend-match.ts';
import type { HostedRoom, Moment, RoomServices } from './hosted-room.ts';
import type { OpeningEntry } from './match-entries.ts';
import type { ServerRequests } from './requests.ts';

async function matchOpening(
  { game: id, options: given, language, name, clock = null }: CreateRequest,
  key: string,
): Promise<Result<unknown, WireProblem>> {
  const { game, listing } = await loadGame(id);
  const read = readOptions(game.options, given);
  if (!read.ok) {
    const { params } = read.problem;
    return refuse('invalid', { field: 'name' in params ? `options.${params.name}` : 'options' });
  }
  const options = read.value;
  const unused = unusedOnline(listing).find(
    (option) => options[option] !== listing.options.fields[option]?.initial,
  );
  if (unused) return refuse('invalid', { field: `options.${unused}` });
  if (listing.seats < 2 && !listing.duel) return refuse('invalid', { field: 'game' });
  const member = { key, name, language, options: ownOptions(listing, options) };
  const { rulesVersion } = game;
  const entry: OpeningEntry = { kind: 'match', game: id, rulesVersion, options, clock, member };
  return ok(entry);
}

/** The first entry of a new room's log. `key` is the hash of its creator's token. */
export async function firstEntry(
  request: ServerRequests['create']['sends'],
  key: string,
  now: Moment,
  { random }: Pick<RoomServices, 'random'>,
): Promise<Result<unknown, WireProblem>> {
  return request.kind === 'quiz'
    ? openingOf(request, { now: now.at, random, members: { key } })
    : matchOpening(request, key);
}

/**
 * The room whose log begins with an entry from `firstEntry`.
 *
 * @throws RangeError if a newer release wrote that entry.
 */
export async function openRoom(first: unknown): Promise<HostedRoom> {
  const opening = first as OpeningEntry | QuizOpening;
  if (opening.kind === 'quiz') {
    if (opening.rulesVersion > QUIZ_RULES) throw new RangeError('This quiz follows newer rules');
    return new QuizRoom(opening);
  }
  const module = await loadGame(opening.game);
  if (opening.rulesVersion > module.game.rulesVersion)
    throw new RangeError('This room follows newer rules');
  return new FriendMatch(module, opening);
}
