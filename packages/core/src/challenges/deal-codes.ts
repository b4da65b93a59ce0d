// A code is a letter for the game, the secret in base 32, and a check. The secret is obfuscated,
// not encrypted: a friend cannot read it by accident.
import * as v from 'valibot';
import { type GameId, loadGame } from '../catalogue.ts';
import { type CalendarDate, isoDate } from '../kit/calendar.ts';
import { range } from '../kit/lists.ts';
import { readOptions } from '../kit/options.ts';
import { seededRandom } from '../kit/random.ts';
import { Match } from '../match/match.ts';
import { ownSeat } from '../match/record.ts';
import type { PlayRequest } from '../requests.ts';
import type { StoredGame } from '../storage/games.ts';
import { gameOfLetter, loadSharing } from './catalogue.ts';

/** Crockford's digits, which leave out the letters that are misread as others. */
const DIGITS = '0123456789abcdefghjkmnpqrstvwxyz';
const CHECK_LENGTH = 4;
const SEPARATOR = '|';

/** Twice what the longest word and clue need. A longer text is refused unread. */
export const LONGEST_DEAL_CODE = 600;

/** What a deal code holds, ready to be spread into a `PlayRequest`. */
export type SharedDeal = Required<Pick<PlayRequest, 'game' | 'options' | 'dealt'>>;

function checkOf(text: string): string {
  const random = seededRandom(`check/${text}`);
  return range(CHECK_LENGTH)
    .map(() => random.pick(DIGITS))
    .join('');
}

/** Its own inverse. */
function scramble(values: readonly number[], check: string): number[] {
  const random = seededRandom(`scramble/${check}`);
  return values.map((value) => value ^ random.below(DIGITS.length));
}

/** The same bits in groups of another size. */
function regroup(values: readonly number[], from: number, to: number): string[] {
  const bits = values.map((value) => value.toString(2).padStart(from, '0')).join('');
  return range(Math.ceil(bits.length / to)).map((group) =>
    bits.slice(group * to, (group + 1) * to),
  );
}

function encode(letter: string, fields: readonly string[]): string {
  const text = fields.map((field) => field.replace(/[|\p{Surrogate}]/gu, '/')).join(SEPARATOR);
  const bytes = (encodeURIComponent(text).match(/%..|./g) ?? []).map((piece) =>
    piece.length === 1 ? piece.charCodeAt(0) : parseInt(piece.slice(1), 16),
  );
  const values = regroup(bytes, 8, 5).map((bits) => parseInt(bits.padEnd(5, '0'), 2));
  const check = checkOf(letter + values.join());
  return (
    letter +
    scramble(values, check)
      .map((value) => DIGITS.charAt(value))
      .join('') +
    check
  );
}

function decode(code: string): string[] | undefined {
  const check = code.slice(-CHECK_LENGTH);
  const digits = Array.from(code.slice(1, -CHECK_LENGTH), (digit) => DIGITS.indexOf(digit));
  const values = scramble(digits, check);
  if (checkOf(code.charAt(0) + values.join()) !== check) return undefined;
  const escaped = regroup(values, 5, 8)
    .filter((bits) => bits.length === 8)
    .map((bits) => `%${parseInt(bits, 2).toString(16).padStart(2, '0')}`);
  try {
    return decodeURIComponent(escaped.join('')).split(SEPARATOR);
  } catch {
    return undefined;
  }
}

/**
 * A code that sets a friend the code, word or fleet of a finished game, if it had one. A daily
 * puzzle has none until its day has passed, as the code would give its secret away.
 */
export async function dealCodeOf(
  record: StoredGame,
  today: CalendarDate,
): Promise<string | undefined> {
  if (record.origin === 'daily' && record.date >= isoDate(today)) return undefined;
  const shared = await loadSharing(record.game);
  if (!shared || !record.outcome) return undefined;
  const match = Match.replay(await loadGame(record.game), record);
  const fields = match.ok ? shared.sharing.write(match.value.view(ownSeat(record))) : undefined;
  return fields && encode(shared.letter, fields);
}

/** What to play for a code, in any letter case. Nothing, if it is mistyped or cut short. */
export async function readDealCode(typed: string): Promise<SharedDeal | undefined> {
  if (typed.length > LONGEST_DEAL_CODE) return undefined;
  const code = typed.toLowerCase().replace(/[\s-]/g, '').replace(/[il]/g, '1').replaceAll('o', '0');
  const id = gameOfLetter(code.charAt(0));
  const shared = id && (await loadSharing(id));
  const fields = shared && decode(code);
  if (!id || !shared || !fields) return undefined;
  const { game, dealer } = await loadGame(id);
  const given = shared.sharing.read(fields);
  const options = readOptions(game.options, given.options);
  if (!options.ok) return undefined;
  const deal = v.safeParse(dealer.schema(options.value), given.deal);
  if (!deal.success) return undefined;
  return {
    game: id,
    options: options.value,
    dealt: { origin: 'link', deal: deal.output },
  };
}

/** The command that plays a deal in the terminal. */
export function dealCommand(game: GameId, code: string): string {
  return `worldcraft play ${game} --deal ${code}`;
}
