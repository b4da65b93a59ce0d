// Whether a move of a practice costs more on a large pack than on a small one.
import { content } from '@worldcraft/content';
import {
  Arcade,
  clockOf,
  type Collection,
  MemoryStore,
  type Pack,
  seededRandom,
} from '@worldcraft/core';
import { median, printRequired, printRow } from '../report.ts';

const SIZES = [100, 10_000];
const MOVES = 60;
const MOST_RATIO = 2;

class CountingStore extends MemoryStore {
  bytes = 0;

  override write(collection: Collection, key: string, text: string): Promise<void> {
    this.bytes += Buffer.byteLength(text);
    return super.write(collection, key, text);
  }
}

function packOf(size: number): Pack {
  const items = Array.from({ length: size }, (_, row) => ({
    question: `What is one more than ${row}?`,
    answers: [1, 2, 3, 4].map((more) => String(row + more)),
    correct: 0,
    category: null,
    difficulty: null,
    explanation: 'It is the next number.',
  }));
  return { name: 'Sums', kind: 'questions', items };
}

async function practise(size: number): Promise<{ atStart: number; aMove: number; ms: number }> {
  const store = new CountingStore();
  const arcade = new Arcade({
    store,
    content,
    random: seededRandom('practice'),
    clock: clockOf(globalThis),
    notify: () => undefined,
  });
  const session = await arcade.play({
    game: 'trivia',
    language: 'en',
    options: { practice: true },
    pack: packOf(size),
  });
  await session.settled();
  const atStart = store.bytes;
  const times: number[] = [];
  while (times.length < MOVES) {
    const started = performance.now();
    const problem = await session.submit(session.snapshot.decision, 'A');
    if (problem) throw new Error(`A move was refused: ${problem.code}`);
    session.proceed((await session.settled()).decision);
    await session.settled();
    times.push(performance.now() - started);
  }
  return { atStart, aMove: (store.bytes - atStart) / MOVES, ms: median(times) };
}

await practise(MOVES + 1);
const runs = [];
for (const size of SIZES) runs.push(await practise(size));
const ratio = (runs[1]?.aMove ?? NaN) / (runs[0]?.aMove ?? NaN);

printRow(`A practice of ${MOVES} answers; rows in the pack`, ...SIZES.map(String));
printRow(
  'Written once, at the start (kB)',
  ...runs.map(({ atStart }) => (atStart / 1000).toFixed(1)),
);
printRow('Written for a move, mean (kB)', ...runs.map(({ aMove }) => (aMove / 1000).toFixed(1)));
printRow('A move, median (ms)', ...runs.map(({ ms }) => ms.toFixed(2)));
printRequired(
  'Written for a move: 10,000 to 100',
  ratio.toFixed(2),
  `≤ ${MOST_RATIO}`,
  ratio <= MOST_RATIO,
);
