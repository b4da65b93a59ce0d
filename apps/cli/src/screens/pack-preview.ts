import { glyphsFor, hang, type Line, span, wrap } from '@worldcraft/ascii-render';
import type { PackQuestion } from '@worldcraft/core';
import { answerLetter } from '@worldcraft/core/games/trivia';
import type { App } from '../app.ts';
import type { OpenPack } from './pack-source.ts';
import { heading, spaced } from './prose.ts';

function questionLines(
  app: App,
  { question, answers, correct, category, explanation }: PackQuestion,
  index: number,
): Line[] {
  const { width } = app.out;
  const right = app.display.unicode ? glyphsFor(true).right : '*';
  return [
    ...hang([span(`${index + 1}. `)], category ? `${question} (${category})` : question, width, {
      bold: true,
    }),
    ...answers.flatMap((answer, place) => {
      const style = place === correct ? ({ tone: 'good' } as const) : {};
      return hang(
        [span(` ${place === correct ? right : ' '} ${answerLetter(place)}) `, style)],
        answer,
        width,
        style,
      );
    }),
    ...(explanation ? hang([span('   ')], explanation, width, { tone: 'muted' }) : []),
  ];
}

export function skippedLines({ text, out }: App, { skipped }: OpenPack): Line[] {
  if (skipped.length === 0) return [];
  return [
    [span(text.packs.skipped(skipped.length), { tone: 'warning', bold: true })],
    ...skipped.flatMap(({ row, message }) =>
      hang([span(`${text.packs.row(row)}: `)], message, out.width),
    ),
  ];
}

/** A pack's size, its first so many items, and every row that was skipped. */
export function packPreview(app: App, pack: OpenPack, most = Infinity): Line[] {
  const { packs } = app.text;
  const blocks =
    pack.kind === 'questions'
      ? pack.items.slice(0, most).map((item, index) => questionLines(app, item, index))
      : [
          pack.items
            .slice(0, most)
            .map(({ word, category }) => [
              span(word),
              span(category ? ` (${category})` : '', { tone: 'muted' }),
            ]),
        ];
  const hidden = pack.items.length - most;
  return spaced([
    [heading(`${pack.name}: ${packs.size[pack.kind](pack.items.length)}`)],
    ...blocks,
    hidden > 0 ? wrap(packs.more(hidden), app.out.width, { tone: 'muted' }) : [],
    skippedLines(app, pack),
  ]);
}
