// The most classes of 30 that one node holds, by adding more until a limit is passed twice running.
// It needs `ulimit -n` of 20,000.
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_DELIVERY_MS } from '../quiz/against-broadcast.ts';
import { Lesson, type Waits } from '../quiz/lesson.ts';
import { percentile, printRow } from '../report.ts';
import { processorMs } from '../rooms/probe.ts';
import { scratchFolder, startNode } from '../rooms/processes.ts';

const PUPILS = 30;
const STEP = 50;
const MOST_CLASSES = 600;
/** A question every ten seconds, which is brisker than any teacher. */
const TEMPO = { answering: 6000, looking: 2000 };
const QUESTION_MS = TEMPO.answering + 2 * TEMPO.looking;

const node = await startNode({ data: scratchFolder() });
const lessons: Lesson[] = [];

/** The classes begin one after another, and each plays two questions. */
function play(): Promise<Waits[][]> {
  return Promise.all(
    lessons.map(async (lesson, index) => {
      await sleep((QUESTION_MS * index) / lessons.length);
      return [await lesson.ask(TEMPO), await lesson.ask(TEMPO)];
    }),
  );
}

/** The cores that the node and the load use while every class is playing. */
async function coresAtPeak(): Promise<number[]> {
  const used = async (): Promise<number[]> => [(await node.usage()).processorMs, processorMs()];
  await sleep(QUESTION_MS);
  const before = await used();
  await sleep(QUESTION_MS);
  return (await used()).map((ms, index) => (ms - (before[index] ?? NaN)) / QUESTION_MS);
}

async function holds(): Promise<boolean> {
  const [played, cores] = await Promise.all([play(), coresAtPeak()]);
  const waits = played.flat();
  const slowest = [
    waits.map(({ delivery }) => delivery),
    waits.flatMap(({ answers }) => answers),
  ].map((each) => percentile(each, 0.99));
  printRow(
    `${lessons.length} classes`,
    ...slowest.map((ms) => ms.toFixed(0)),
    ...cores.map((share) => share.toFixed(2)),
    ((await node.usage()).residentBytes / 1e6).toFixed(0),
  );
  return slowest.every((ms) => ms <= MOST_DELIVERY_MS);
}

printRow(
  `Classes of ${PUPILS} on one node, on SQLite; p99 in ms`,
  ...['question', 'answer', 'node (cores)', 'load (cores)', 'resident (MB)'],
);
let held = 0;
while (held < MOST_CLASSES) {
  while (lessons.length < held + STEP)
    lessons.push(await Lesson.open(node.port, PUPILS, `class ${lessons.length}`));
  if (!(await holds()) && !(await holds())) break;
  held += STEP;
}
printRow('The most classes held', held < MOST_CLASSES ? `${held}` : `${held} or more`);
for (const lesson of lessons) lesson.close();
await node.kill();
