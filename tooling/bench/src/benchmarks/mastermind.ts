// The rows that each level needs, and how quickly the master moves.
import { content } from '@worldcraft/content';
import { DIFFICULTIES, type Difficulty, type Options } from '@worldcraft/core';
import { playArena, ProtocolBot } from '@worldcraft/core/arena';
import { printRequired, printRow, withInterval } from '../report.ts';
import { reportMemory, Stopwatch } from '../stopwatch.ts';

const SAMPLE = 100;

interface Size {
  readonly label: string;
  readonly options: Options;
}

const WITH_TREES: readonly (Size & { codes: number; most: number })[] = [
  { label: '4×6', options: { pegs: 4, colors: 6 }, codes: 6 ** 4, most: 5625 },
  { label: '4×7', options: { pegs: 4, colors: 7 }, codes: 7 ** 4, most: 11228 },
  { label: 'Bulls and Cows', options: { colors: 10, repeats: false }, codes: 5040, most: 26300 },
  { label: '5×8', options: { pegs: 5, colors: 8 }, codes: 8 ** 5, most: 179031 },
];

/** The slowest sizes for each kind of live search, and the largest of all. */
const SEARCHED: readonly Size[] = [
  { label: '4×5', options: { pegs: 4, colors: 5 } },
  { label: '4×10', options: { pegs: 4, colors: 10 } },
  { label: '6×6', options: { pegs: 6, colors: 6 } },
  { label: '5×10, no repeats', options: { pegs: 5, colors: 10, repeats: false } },
  { label: '6×10', options: { pegs: 6, colors: 10 } },
];

/** With a stopwatch each game has a new bot, so that no move is one that it has remembered. */
async function rowsOf(
  difficulty: Difficulty,
  options: Options,
  games: number,
  stopwatch?: Stopwatch,
): Promise<number[]> {
  const settings = { seed: 'bench', content, language: 'en' } as const;
  let bot = new ProtocolBot({ ...settings, difficulty });
  const answer = (line: string): Promise<string> => {
    if (stopwatch && line.startsWith('new')) bot = new ProtocolBot({ ...settings, difficulty });
    return stopwatch && line === 'go' ? stopwatch.time(() => bot.answer(line)) : bot.answer(line);
  };
  const request = {
    ...settings,
    game: 'mastermind',
    options: { ...options, rows: 20 },
    games,
  } as const;
  const rows = [];
  for await (const { score } of playArena(request, { answer })) rows.push(score);
  return rows;
}

printRow("Mastermind: the master's moves", 'measured', 'required');
const standard = new Stopwatch();
await rowsOf('master', {}, 6 ** 4, standard);
standard.report('4×6', { p99: 16 });
for (const { label, options } of [...WITH_TREES.slice(-1), ...SEARCHED]) {
  const stopwatch = new Stopwatch();
  const rows = await rowsOf('master', options, SAMPLE, stopwatch);
  printRow(`${label}: mean rows, ${SAMPLE} codes`, withInterval(rows));
  stopwatch.report(label, { p99: 250 });
}
reportMemory();

for (const { label, options, codes, most } of WITH_TREES) {
  const rows = await rowsOf('master', options, codes);
  const total = rows.reduce((sum, count) => sum + count);
  const measured = `${total} / ${rows.reduce((a, b) => Math.max(a, b))}`;
  printRequired(`${label}: rows over all codes / worst`, measured, `≤ ${most}`, total <= most);
}

const means = [];
for (const difficulty of DIFFICULTIES)
  means.push(withInterval(await rowsOf(difficulty, {}, 6 ** 4)));
printRow('', ...DIFFICULTIES);
printRow('4×6: mean rows', ...means);
