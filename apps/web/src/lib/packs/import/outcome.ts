import type { PackProblem, ReadPack, TableLayout } from '@worldcraft/content/packs';
import { categoriesOf, type Result } from '@worldcraft/core';
import { readableMaths } from '@worldcraft/core/questions';

/** What there is to preview. With a `problem`, the pack has no items, but may have rows to mend. */
export interface Outcome {
  readonly pack: ReadPack;
  readonly problem?: PackProblem;
  readonly layout?: TableLayout;
}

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

/**
 * What a pack with no name might be called, best first: its title, its category or its first question.
 * Never its words, as the name is on show while they are being guessed or spelt.
 */
export function nameIdeas(pack: ReadPack): string[] {
  const title = pack.notices.find(({ code, row }) => code === 'text-left-out' && row <= 2)?.detail;
  const categories = categoriesOf(pack);
  const first = pack.items[0] ?? pack.skipped[0]?.draft;
  return [
    title ?? '',
    categories.length <= 2 ? categories.join(', ') : '',
    first && 'question' in first ? readableMaths(first.question) : '',
  ];
}
