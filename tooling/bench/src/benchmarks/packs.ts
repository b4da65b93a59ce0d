import { type ExportFormat, exportPack, readPack } from '@worldcraft/content/packs';
import { median, printRequired, printRow } from '../report.ts';

const RUNS = 5;
const MOST_RATIO = 12;

interface Trial {
  readonly format: ExportFormat;
  readonly mostMilliseconds: number;
  /** The rows of the two files whose times are compared. */
  readonly scale: readonly [few: number, many: number];
}

const ROWS = 10_000;

// A workbook of 100,000 such rows unpacks to more than the limit of 20 MB.
const TRIALS: readonly Trial[] = [
  { format: 'csv', mostMilliseconds: 1000, scale: [ROWS, 100_000] },
  { format: 'xlsx', mostMilliseconds: 2000, scale: [4000, 40_000] },
];

/** Makes a file, and gives a way to time one reading of it. */
async function timerFor(format: ExportFormat, rows: number): Promise<() => Promise<number>> {
  const items = Array.from({ length: rows }, (_, row) => ({
    question: `Si tienes ${row}, ¿cuánto es uno más?`,
    answers: [1, 2, 3, 4].map((more) => String(row + more)),
    correct: 0,
    category: 'Matemáticas',
    difficulty: 1,
    explanation: 'Es el número siguiente.',
  }));
  const { bytes } = await exportPack({ kind: 'questions', items }, format, 'es');
  return async () => {
    const start = performance.now();
    const reading = await readPack(bytes);
    const elapsed = performance.now() - start;
    if (!reading.ok || reading.value.items.length !== rows) throw new Error('A pack was misread.');
    return elapsed;
  };
}

printRow('Reading a pack', 'measured', 'limit');
for (const { format, mostMilliseconds, scale } of TRIALS) {
  const label = (rows: number): string => `${format}, ${rows.toLocaleString('en')} rows`;
  const first = await (await timerFor(format, ROWS))();
  const isQuick = first < mostMilliseconds;
  printRequired(
    `${label(ROWS)}, first read (ms)`,
    first.toFixed(0),
    `< ${mostMilliseconds}`,
    isQuick,
  );

  const [few, many] = scale;
  const [timeFew, timeMany] = [await timerFor(format, few), await timerFor(format, many)];
  const fewTimes: number[] = [];
  const manyTimes: number[] = [];
  // In turns, so that other work on the machine slows both alike.
  for (let run = 0; run < RUNS; run++) {
    fewTimes.push(await timeFew());
    manyTimes.push(await timeMany());
  }
  const ratio = median(manyTimes) / median(fewTimes);
  printRow(`${label(few)}, median (ms)`, median(fewTimes).toFixed(0));
  printRow(`${label(many)}, median (ms)`, median(manyTimes).toFixed(0));
  printRequired(
    `${format}, ratio of the medians`,
    ratio.toFixed(1),
    `≤ ${MOST_RATIO}`,
    ratio <= MOST_RATIO,
  );
}
