import type { Language, PackItems, PackQuestion } from '@worldcraft/core';
import { letterOf } from '../labels.ts';
import { clean, cleanLines } from '../text.ts';
import { exportMessages } from './messages.ts';

const USUAL_OPTIONS = 4;

type Column<Item> = readonly [heading: string, cell: (item: Item) => string];

/** Of the optional columns, a template has them all, and an export those that it needs. */
function tabulate<Item>(
  items: readonly Item[],
  always: readonly Column<Item>[],
  optional: readonly Column<Item>[],
  isTemplate: boolean,
): string[][] {
  const columns = [...always, ...optional.filter(([, cell]) => isTemplate || items.some(cell))];
  return [
    columns.map(([heading]) => heading),
    ...items.map((item) => columns.map(([, cell]) => cell(item))),
  ];
}

/** A pack in our own table layout, header first. A kept pack may have come in a backup, so its texts are cleaned. */
export function rowsOf(pack: PackItems, language: Language, isTemplate: boolean): string[][] {
  const { headings, types, yes, no, decimalSign } = exportMessages[language];
  const category = [
    headings.category,
    (item: { category: string | null }) => clean(item.category ?? ''),
  ] as const;
  if (pack.kind === 'words')
    return tabulate(
      pack.items,
      [[headings.word, ({ word }) => clean(word)], category],
      [[headings.clue, ({ clue }) => clean(clue ?? '')]],
      isTemplate,
    );

  const count = pack.items.reduce(
    (most, { answers }) => Math.max(most, answers.length),
    USUAL_OPTIONS,
  );
  const options = Array.from({ length: count }, (_, place): Column<PackQuestion> => [
    `${headings.option} ${letterOf(place)}`,
    ({ answers }) => clean(answers[place] ?? ''),
  ]);
  return tabulate<PackQuestion>(
    pack.items,
    [
      [headings.question, ({ question }) => cleanLines(question)],
      ...options,
      [
        headings.key,
        (item) => ('correct' in item ? [item.correct].flat().map(letterOf).join() : ''),
      ],
      category,
      [headings.difficulty, ({ difficulty }) => String(difficulty ?? '')],
      [headings.explanation, ({ explanation }) => cleanLines(explanation ?? '')],
    ],
    [
      [headings.type, ({ type = 'choice' }) => (type === 'choice' ? '' : types[type])],
      [headings.exact, (item) => (item.type === 'typed' && item.exact ? yes : '')],
      [
        headings.tolerance,
        (item) =>
          item.type === 'number' && item.tolerance > 0
            ? String(item.tolerance).replace('.', decimalSign)
            : '',
      ],
      [headings.seconds, ({ seconds }) => String(seconds ?? '')],
      [headings.points, ({ points }) => String(points ?? '')],
      [
        headings.keepOrder,
        ({ keepOrder }) => (keepOrder === undefined ? '' : keepOrder ? yes : no),
      ],
    ],
    isTemplate,
  );
}
