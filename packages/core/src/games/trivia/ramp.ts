// Which questions suit a level, and the order in which they get harder.
import { at, best, range } from '../../kit/lists.ts';
import type { AnyQuestion } from '../../kit/question.ts';
import type { Level } from './types.ts';

/** The difficulty wanted in each tenth of a run. */
const RAMP = [1, 1, 1, 1, 2, 2, 2, 3, 3, 3];

const DIFFICULTY = { easy: 1, medium: 2, hard: 3 };

export function easiestFirst(questions: readonly AnyQuestion[]): AnyQuestion[] {
  return questions.toSorted((a, b) => a.difficulty - b.difficulty);
}

function nearestTo(wanted: number, stock: readonly AnyQuestion[]): AnyQuestion[] {
  return best(stock, ({ difficulty }) => -Math.abs(difficulty - wanted));
}

/** A pack may have no question of a level, and then gives those nearest to it. */
export function atLevel(level: Level, stock: readonly AnyQuestion[]): readonly AnyQuestion[] {
  return level === 'rising' ? stock : nearestTo(DIFFICULTY[level], stock);
}

/** As near to the ramp as the stock allows, with no category left out while another repeats. */
export function climb(stock: readonly AnyQuestion[], length: number): AnyQuestion[] {
  const run = new Set<AnyQuestion>();
  const counts = new Map<string, number>();
  for (const step of range(Math.min(length, stock.length))) {
    const wanted = at(RAMP, Math.floor((step * RAMP.length) / length));
    const nearest = nearestTo(
      wanted,
      stock.filter((question) => !run.has(question)),
    );
    const next = at(
      best(nearest, ({ category }) => -(counts.get(category) ?? 0)),
      0,
    );
    run.add(next);
    counts.set(next.category, (counts.get(next.category) ?? 0) + 1);
  }
  return easiestFirst([...run]);
}
