import { type Language, localise } from '../../../kit/messages.ts';
import { ok } from '../../../kit/result.ts';
import { type RowReading, unreadable } from '../../../kit/solver.ts';
import { characters, fold } from '../../../kit/text.ts';
import { tidy } from '../../../kit/word.ts';
import { alphabet, HIDDEN, keyOf, keysOf, readPattern } from '../letters.ts';
import { hangmanCoachMessages } from './messages.ts';

/** Letters that were tried, and the pattern after them. With no pattern they all missed. */
export interface Row {
  readonly letters: readonly string[];
  readonly pattern: string | null;
}

// Both languages are always understood, whichever the menu is in.
const MISS =
  /^(no|n|nope|none|nothing|miss(ed)?|wrong|(no,? )?(it('s| is) not|it isn't|not) (there|in( it| the word)?)|nada|ninguna|mal|fall[oa]|(no,? )?no (esta|hay|sale|aparece|(la )?(tiene|lleva))( en la palabra| ninguna)?|[-0x])$/;
const HIT =
  /^(yes|y|yep|yeah|right|hit|ok|(it('s| is) )?there|s|si|(si,? )?esta|hay|bien|acierto)$/;

/** On paper a pattern is spaced out, `_ a _ a`, with a wider gap between words. */
function removeSpacing(pattern: string): string {
  const isSpacedOut = tidy(pattern)
    .split(' ')
    .every((sign) => sign.length === 1);
  return isSpacedOut ? pattern.replace(/\s(\s*)/g, '$1') : pattern;
}

export function lettersShownBy(pattern: string | null, language: Language): string[] {
  return keysOf((pattern ?? '').replaceAll(HIDDEN, ''), language);
}

/** Whether a text is the last pattern with its gaps filled by these letters, as `nada` is of `na_a`. */
function completes(text: string, { letters, pattern }: Row, language: Language): boolean {
  const [signs, shown] = [characters(text), characters(pattern ?? '')];
  return (
    signs.length === shown.length &&
    signs.every((sign, place) =>
      shown[place] === HIDDEN
        ? letters.includes(keyOf(sign, language))
        : keyOf(sign, language) === keyOf(shown[place] ?? '', language),
    )
  );
}

function plainAnswer(reply: string): string {
  return fold(reply)
    .replaceAll('’', "'")
    .replace(/^¡|[.!]$/g, '');
}

/** Whether a row is only a yes or a no, like `no está`, whose first word would pass for letters. */
function lacksLetter(move: string, reply: string): boolean {
  const answer = plainAnswer(`${move} ${reply}`.trim());
  return move.length !== 1 && (MISS.test(answer) || HIT.test(answer));
}

export function readRow(
  move: string,
  reply: string,
  language: Language,
  earlier: readonly Row[],
): RowReading<Row> {
  const letters = keysOf(tidy(move).replaceAll(',', ''), language);
  if (!letters.every((letter) => alphabet(language).includes(letter))) return unreadable();
  const last = earlier.findLast(({ pattern }) => pattern !== null)?.pattern ?? null;
  const answer = plainAnswer(reply);
  const isCompletion = completes(tidy(reply), { letters, pattern: last }, language);
  if (lacksLetter(move, reply) && !isCompletion)
    return unreadable(localise((each) => hangmanCoachMessages[each].whichLetter));
  if (letters.length > 0 && !isCompletion) {
    if (MISS.test(answer)) return ok({ letters, pattern: null });
    if (HIT.test(answer)) {
      const letter = letters.join(', ').toUpperCase();
      return unreadable(localise((each) => hangmanCoachMessages[each].where(letter, last)));
    }
  }

  const isLength = letters.length === 0 && /^\d\d?$/.test(reply);
  const pattern = readPattern(
    isLength ? HIDDEN.repeat(Number(reply)) : removeSpacing(reply.replace(/[.?*]/g, HIDDEN)),
  );
  if (!pattern) return unreadable();
  if (pattern.includes(HIDDEN) || isCompletion) return ok({ letters, pattern });
  // Any other word of a reply would read as a whole pattern, so it must at least look like this one.
  const isTheWord =
    lettersShownBy(pattern, language).some((key) => letters.includes(key)) &&
    pattern.length === (last ?? pattern).length;
  return isTheWord ? ok({ letters, pattern }) : unreadable();
}
