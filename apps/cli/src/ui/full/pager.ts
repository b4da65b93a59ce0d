import { padEnd, span, textWidth } from '@worldcraft/ascii-render';
import type { Page } from '../../dialog.ts';
import type { Stage } from './stage.ts';

/** Shows a page until a key that does not scroll it is pressed. */
export async function runPager(stage: Stage, page: () => Page): Promise<void> {
  let first = 0;
  let pageHeight = 1;

  stage.show(() => {
    const current = page();
    const { keys } = stage.app.text;
    return {
      title: current.title,
      body({ width, height }) {
        const lines = current.body?.({ width }) ?? [];
        if (lines.length <= height) return lines;
        pageHeight = Math.max(height - 1, 1);
        first = Math.max(0, Math.min(first, lines.length - pageHeight));
        const more = first + pageHeight < lines.length ? keys.more : '';
        // A line as wide as the room keeps the page from shifting sideways as it scrolls.
        const hint = [
          span(stage.arrows('vertical'), { tone: 'accent' }),
          span(` ${keys.scroll}`, { tone: 'muted' }),
        ];
        return [
          ...lines.slice(first, first + pageHeight),
          [...padEnd(hint, width - textWidth(more)), span(more, { tone: 'warning' })],
        ];
      },
      hints: [
        ['Enter', keys.proceed],
        ['F2', keys.language],
      ],
    };
  });

  for (;;) {
    const { name } = await stage.key();
    const steps: Partial<Record<typeof name, number>> = {
      up: -1,
      down: 1,
      pageup: -pageHeight,
      pagedown: pageHeight,
      left: 0,
      right: 0,
    };
    const step = steps[name];
    if (step === undefined) return;
    first += step;
  }
}
