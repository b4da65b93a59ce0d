// Finds the row that names the columns, under whatever title or instructions there may be.
import { count } from '../counting.ts';
import { exportMessages } from '../export/messages.ts';
import { asks } from '../text.ts';
import { filled, sampleOf } from './cells.ts';
import { rolesNamed } from './heading-roles.ts';
import { areComplete, columnsWith } from './roles.ts';
import type { Cells, KnownRoles, NumberedRow, Rows } from './types.ts';

/** How many rows that are not empty may stand above a full header, and above one of a word or two. */
const FULL_HEADER_DEPTH = 40;
const SHORT_HEADER_DEPTH = 10;

const MOST_DESCRIPTIONS = 2;

interface Candidate extends NumberedRow {
  readonly roles: KnownRoles;
  readonly width: number;
}

/** A question's options may be single letters, or words such as "Correct" and "Incorrect". */
function isQuestion({ cells, roles, width }: Candidate): boolean {
  const asking = cells.findIndex((cell, column) => !roles[column] && asks(cell));
  const isNamed = roles.slice(0, asking).some((role) => role === 'question' || role === 'word');
  return asking >= 0 && width > 2 && !isNamed;
}

function isFullHeader(candidate: Candidate): boolean {
  const { roles } = candidate;
  if (isQuestion(candidate)) return false;
  return roles.includes('question')
    ? areComplete(roles) || columnsWith(roles, 'option').length > 1
    : areComplete(roles) && candidate.width > 2 && count(roles, Boolean) * 2 > candidate.width;
}

/** "Word, Category", or "Question" beside words that we do not know. */
function isShortHeader(candidate: Candidate): boolean {
  const { cells, roles, width } = candidate;
  const named = count(roles, (role) => role && role !== '-');
  const saysQuestion = /^\p{L}{3,}:?$/u.test(cells[roles.indexOf('question')] ?? '');
  if (width < 2 || cells.some((cell, column) => !roles[column] && asks(cell))) return false;
  return saysQuestion || (named > 1 && (roles.includes('question') || roles.includes('word')));
}

/** A template may describe each column in a row or two above its header. */
function standsOutFrom(above: readonly Candidate[], { roles, width }: Candidate): boolean {
  const asWide = count(above, (row) => row.width >= width);
  const isMostlyNamed = roles.includes('question') && count(roles, Boolean) * 2 > width;
  return isMostlyNamed && asWide <= MOST_DESCRIPTIONS;
}

export function findHeader(rows: Rows): NumberedRow | undefined {
  const candidates = sampleOf(rows, 0, FULL_HEADER_DEPTH).map((row) => ({
    ...row,
    roles: rolesNamed(row.cells),
    width: filled(row.cells).length,
  }));
  return candidates.find((candidate, place) => {
    if (isOwnHeader(candidate.cells)) return true;
    const above = candidates.slice(0, place);
    // Known words may be a row of a list, so they count only with nothing but a title above them.
    const isAtTop = above.every(({ width }) => width < candidate.width);
    if (isFullHeader(candidate)) return isAtTop || standsOutFrom(above, candidate);
    const fullOneFollows = candidates.slice(place + 1, place + 4).some(isFullHeader);
    return isShortHeader(candidate) && isAtTop && place < SHORT_HEADER_DEPTH && !fullOneFollows;
  });
}

/** Whether a header is that of our templates and exports. */
export function isOwnHeader(cells: Cells): boolean {
  return Object.values(exportMessages).some(
    ({ headings: { key, word, category } }) =>
      cells.includes(category) && (cells.includes(key) || cells[0] === word),
  );
}
