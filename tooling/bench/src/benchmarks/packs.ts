import { exportPack, readPack } from '@worldcraft/content/packs';
import { median, printRow } from '../report.ts';

const FEW = 10_000;
const MANY = 100_000;
const RUNS = 7;
const MOST_MILLISECONDS = 1000;
const MOST_RATIO = 12;

async function csvOf(rows: number): Promise<Uint8Array> {
  const items = Array.from({ length: rows }, (_, row) => ({
    question: `Si tienes ${row}, ¿cuánto es uno más?`,
    answers: [1, 2, 3, 4].map((more) => String(row + more)),
    correct: 0,
    category: 'Matemáticas',
    difficulty: 1,
    explanation: 'Es el número siguiente.',
  }));
  return (await exportPack({ kind: 'questions', items }, 'csv', 'es')).bytes;
}

async function timeToRead(file: Uint8Array, rows: number): Promise<number> {
  const start = performance.now();
  const reading = await readPack(file);
  const elapsed = performance.now() - start;
  if (!reading.ok || reading.value.items.length !== rows) throw new Error('The pack was misread.');
  return elapsed;
}

const [small, large] = [await csvOf(FEW), await csvOf(MANY)];
const first = await timeToRead(small, FEW);
const smallTimes: number[] = [];
const largeTimes: number[] = [];
// In turns, so that other work on the machine slows both alike.
for (let run = 0; run < RUNS; run++) {
  smallTimes.push(await timeToRead(small, FEW));
  largeTimes.push(await timeToRead(large, MANY));
}
const ratio = median(largeTimes) / median(smallTimes);

printRow('Reading a CSV pack', 'measured', 'limit');
printRow('10,000 rows, first read (ms)', first.toFixed(0), String(MOST_MILLISECONDS));
printRow('10,000 rows, median (ms)', median(smallTimes).toFixed(0), String(MOST_MILLISECONDS));
printRow('100,000 rows, median (ms)', median(largeTimes).toFixed(0));
printRow('Ratio of the medians', ratio.toFixed(1), String(MOST_RATIO));
if (first > MOST_MILLISECONDS || ratio > MOST_RATIO) process.exitCode = 1;
