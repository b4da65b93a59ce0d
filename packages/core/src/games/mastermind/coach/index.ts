import type { Coach, Note } from '../../../kit/coach.ts';
import { figure, rounded, same, sum } from '../../../kit/figures.ts';
import { at } from '../../../kit/lists.ts';
import { type Language, localise } from '../../../kit/messages.ts';
import type { MastermindTypes, Row } from '../types.ts';
import { type Appraisal, appraise } from './appraisal.ts';
import { hintAfter, remark, rowAgainst } from './hint.ts';
import { mastermindCoachMessages } from './messages.ts';

/** Marks are called lucky or unlucky this far from the middle. */
const NOTABLE = 0.2;
/** A smaller loss would read as no rows at all. */
const SLIGHT = 0.05;

interface Played extends Appraisal {
  readonly row: Row;
  readonly broke: boolean;
  readonly contradicts: number | null;
}

function tell(played: Played, language: Language): string[] {
  const { row, broke, before, after, best, lost, luck, contradicts } = played;
  const words = mastermindCoachMessages[language];
  if (row.guess === null) return [words.late];
  if (broke && before === 1) return [words.found(before)];
  const wasted = before === after;
  const skill = wasted
    ? words.wasted(best)
    : lost < SLIGHT
      ? lost === 0
        ? words.asGood
        : words.almost(best)
      : words.worse(lost, best);
  const marks = luck > 0.5 ? words.lucky(played.worse) : words.unlucky(played.better);
  // The count of the codes that fitted already says how lucky it was to hit on the right one.
  const fortune = wasted || broke ? [] : [Math.abs(luck - 0.5) < NOTABLE ? words.usual : marks];
  return [
    ...(wasted
      ? []
      : [broke ? words.found(before) : words.narrowed(before, after, played.expected)]),
    ...(contradicts !== null && lost >= SLIGHT ? [words.contradicts(row.guess, contradicts)] : []),
    skill,
    ...fortune,
  ];
}

function noteOn(played: Played): Note {
  const { before, after, expected, best, lost, luck, contradicts } = played;
  return {
    // Squared, since even a guess at random loses little while most codes still fit.
    quality: (1 - lost) ** 2,
    text: localise((language) => tell(played, language)),
    ratings: {},
    facts: {
      before,
      after,
      expected: rounded(expected),
      best,
      rowsLost: rounded(lost),
      luck: rounded(luck),
      contradicts,
    },
  };
}

/** Judges each row against the codes that were still possible. */
export const coach: Coach<MastermindTypes> = {
  rates: true,
  hint: (view) => hintAfter(view, at(view.legs, view.leg).rows),
  remark,
  subject: ({ legs, seat }) =>
    (legs.find(({ decoder }) => decoder === seat) ?? at(legs, 0)).decoder,

  async analyse(turns) {
    const rows: Played[] = [];
    for (const { before, after } of turns) {
      const earlier = at(before.legs, before.leg).rows;
      const row = at(at(after.legs, before.leg).rows, -1);
      const contradicts = row.guess === null ? null : rowAgainst(row.guess, earlier);
      const broke = row.blacks === before.pegs;
      rows.push({ ...(await appraise(before, earlier, row)), row, broke, contradicts });
    }
    const [lost, saved] = [sum(rows.map((row) => row.lost)), sum(rows.map((row) => row.saved))];
    const scaled = (codes: number): number => Math.log1p(codes) / Math.log1p(at(rows, 0).before);
    return {
      notes: rows.map(noteOn),
      summary: localise((language) => [
        mastermindCoachMessages[language].skill(lost),
        mastermindCoachMessages[language].luck(saved),
      ]),
      chart: {
        title: localise((language) => mastermindCoachMessages[language].chart),
        against: localise((language) => mastermindCoachMessages[language].expected),
        bars: rows.map(({ after, expected }, index) => ({
          label: same(index + 1),
          size: scaled(after),
          reference: scaled(expected),
          caption: localise((language) => figure(after, language)),
        })),
      },
      facts: { rowsLost: rounded(lost), rowsSavedByLuck: rounded(saved) },
    };
  },
};
