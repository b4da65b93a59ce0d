import type { PackProblem, ReadPack, TableLayout } from '@worldcraft/content/packs';
import { categoriesOf, type Result } from '@worldcraft/core';
import { readableMaths } from '@worldcraft/core/questions';

/** What there is to preview. With a `problem`, the pack has no items, but may have rows to mend. */
export interface Outcome {
  readonly pack: ReadPack;
  readonly problem?: PackProblem;
  readonly layout?: TableLayout;
}

/** Words enough to tell one list from another. */
const WORDS_IN_A_NAME = 3;

export function outcomeOf(reading: Result<ReadPack, PackProblem>): Outcome {
  if (reading.ok) return { pack: reading.value, layout: reading.value.layout };
  const { problem } = reading;
  const { layout, skipped = [] } = problem;
  const kind = skipped.some(({ draft }) => 'word' in draft) ? 'words' : 'questions';
  return { pack: { kind, items: [], skipped, notices: [] }, problem, layout };
}

/** Whether nothing that the preview offers could help. */
export function isRefusal({ pack, problem, layout }: Outcome): boolean {
  return problem !== undefined && !layout && pack.skipped.length === 0;
}

/** What a pack with no name might be called, best first: its title, its category or its beginning. */
export function nameIdeas(pack: ReadPack): string[] {
  const title = pack.notices.find(({ code, row }) => code === 'text-left-out' && row <= 2)?.detail;
  const categories = categoriesOf(pack);
  const first = [
    ...pack.items.slice(0, WORDS_IN_A_NAME),
    ...pack.skipped.slice(0, 1).map(({ draft }) => draft),
  ].slice(0, pack.kind === 'words' ? Math.min(WORDS_IN_A_NAME, pack.items.length || 1) : 1);
  return [
    title ?? '',
    categories.length <= 2 ? categories.join(', ') : '',
    first.map((item) => ('word' in item ? item.word : readableMaths(item.question))).join(', '),
  ];
}
