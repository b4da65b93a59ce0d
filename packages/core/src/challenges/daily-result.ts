import { loadGame } from '../catalogue.ts';
import type { Scorecard } from '../kit/daily.ts';
import type { Language } from '../kit/messages.ts';
import { Match } from '../match/match.ts';
import type { StoredGame } from '../storage/games.ts';
import { isDailyGame, loadPuzzle } from './catalogue.ts';
import type { DailyStatus } from './daily.ts';
import { challengeMessages } from './messages.ts';

const SIGNS = {
  unicode: { full: '●', half: '○', empty: '·', wrong: '✕' },
  ascii: { full: '*', half: 'o', empty: '.', wrong: 'x' },
};

/** A finished puzzle in signs that give nothing away. */
export async function scorecardOf(record: StoredGame | null): Promise<Scorecard | undefined> {
  if (!record?.outcome || !isDailyGame(record.game)) return undefined;
  const match = Match.replay(await loadGame(record.game), record);
  return match.ok ? (await loadPuzzle(record.game)).scorecard(match.value.view(0)) : undefined;
}

/** A day's results as lines to share, which spoil nothing. None until a puzzle is finished. */
export async function dailyResult(
  status: DailyStatus,
  language: Language,
  unicode = true,
): Promise<string[]> {
  const text = challengeMessages[language];
  const signs = SIGNS[unicode ? 'unicode' : 'ascii'];
  const lines: string[] = [];
  for (const { game, record } of status.puzzles) {
    const card = await scorecardOf(record);
    if (!card || !record) continue;
    const hints = record.entries.filter(({ kind }) => kind === 'hint').length;
    const notes = [
      ...(record.entries.some(({ kind }) => kind === 'resign') ? [text.resigned] : []),
      ...(hints > 0 ? [text.hints(hints)] : []),
    ];
    const name = (await loadGame(game)).listing.name[language];
    const rows = card.rows.map((row) => row.map((sign) => signs[sign]).join(''));
    lines.push(
      `${name} ${card.score}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`,
      rows.join(' '),
    );
  }
  if (lines.length === 0) return [];
  const streak = status.streak > 1 ? [text.streak(status.streak)] : [];
  // A clock that is set before the first day gives no number worth showing.
  const day = status.number > 0 ? `#${status.number}` : status.date;
  return [`WorldCraft Arcade ${day}`, ...lines.filter(Boolean), ...streak];
}
