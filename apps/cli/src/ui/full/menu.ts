import {
  centre,
  centreBlock,
  glyphsFor,
  type Line,
  padEnd,
  type Area,
  span,
  textWidth,
  truncate,
  wrap,
} from '@worldcraft/ascii-render';
import { keyOf, matchItem } from '../choices.ts';
import type { Item, Menu } from '../../dialog.ts';
import { obeyOffTable } from '../slash.ts';
import type { Frame, Hint } from './frame.ts';
import { edit, type Stage } from './stage.ts';

function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map(textWidth));
}

/** Where the details start and end when they have a column of their own. */
function detailColumn(items: readonly Item<unknown>[]): { start: number; end: number } {
  const labels = items.filter(({ detail }) => detail).map(({ label }) => label);
  const start = widest(items.map(keyOf)) + 4 + widest(labels) + 2;
  return { start, end: start + widest(items.map(({ detail = '' }) => detail)) + 4 };
}

/** Where the details do not fit beside their items, the chosen one's goes under the list. */
function detailBelow(items: readonly Item<unknown>[], chosen: number, width: number): Line[] {
  const dropped = items.map((item) => ('adjust' in item ? '' : (item.detail ?? '')));
  if (detailColumn(items).end <= width || !dropped.some(Boolean)) return [];
  return [centre(truncate([span(dropped[chosen] ?? '', { tone: 'muted' })], width), width)];
}

function itemLines(
  items: readonly Item<unknown>[],
  chosen: number,
  width: number,
  unicode: boolean,
): Line[] {
  const [open, close] = unicode ? ['◄', '►'] : ['<', '>'];
  const keyWidth = widest(items.map(keyOf));
  const column = detailColumn(items);
  const inColumns = column.end <= width;

  return items.map((item, index) => {
    const here = index === chosen;
    const style = here ? ({ tone: 'accent', bold: true } as const) : {};
    const start = [
      span(`${here ? glyphsFor(unicode).pointer : ' '} `, style),
      span(`${keyOf(item, index).padStart(keyWidth)}  `, here ? style : { tone: 'muted' }),
      span(item.label, style),
    ];
    const setting = item.adjust !== undefined;
    if (!item.detail || !(inColumns || setting)) return truncate(start, width);
    const detail = span(
      here && setting ? `${open} ${item.detail} ${close}` : `  ${item.detail}`,
      setting ? style : { tone: 'muted' },
    );
    const line = inColumns
      ? [...padEnd(start, column.start), detail]
      : [...start, span(`: ${item.detail}`, style)];
    return truncate(inColumns && setting ? padEnd(line, column.end) : line, width);
  });
}

/** The page above as many items as fit, scrolled to keep the chosen one in sight. */
function menuBody(
  menu: Menu<unknown>,
  chosen: number,
  { width, height }: Required<Area>,
  unicode: boolean,
): Line[] {
  const items = centreBlock(itemLines(menu.items, chosen, width, unicode), width);
  const free = height - items.length;
  // The banner may take the blank line too.
  const page = menu.body?.({ width, height: Math.max(free - (menu.home ? 0 : 1), 0) }) ?? [];
  const gap = page.length === 0 || (menu.home && page.length === free) ? [] : [[]];
  const intro = [...centreBlock(page, width), ...gap];
  const shown = Math.max(height - intro.length, 1);
  const first = Math.max(0, Math.min(chosen - Math.floor(shown / 2), items.length - shown));
  return [...intro, ...items.slice(first, first + shown)].map((line) => padEnd(line, width));
}

export async function runMenu<T>(stage: Stage, menu: () => Menu<T>): Promise<T | undefined> {
  const { app } = stage;
  let chosen = Math.max(
    0,
    menu().items.findIndex(({ value }) => value === menu().initial),
  );
  let typed = '';
  let missed = false;

  stage.show((): Frame => {
    const current = menu();
    const { keys, menus } = app.text;
    const adjusts: Hint[] = current.items.some((item) => item.adjust !== undefined)
      ? [[stage.arrows('horizontal'), keys.change]]
      : [];
    const back: Hint[] = current.home ? [] : [['Esc', keys.back]];
    return {
      title: current.home ? undefined : current.title,
      body: (room) => menuBody(current, chosen, room, app.display.unicode),
      footer: (width) =>
        missed
          ? wrap(menus.notListed, width, { tone: 'bad' })
          : detailBelow(current.items, chosen, width),
      typed,
      hints: [
        [stage.arrows('vertical'), keys.move],
        ...adjusts,
        ['Enter', keys.choose],
        ...back,
        ['F2', keys.language],
      ],
    };
  });

  for (;;) {
    const key = await stage.key(() => !menu().isStale);
    if (!key) return undefined;
    const { items, home, onEscape } = menu();
    const edited = edit(typed, key);
    missed = false;
    if (edited !== undefined) {
      // The keys are on show already.
      typed = edited === '?' ? '' : edited;
      const match = matchItem(items, typed);
      if (match) chosen = items.indexOf(match);
      continue;
    }
    if (key.name === 'up' || key.name === 'down')
      chosen = (chosen + (key.name === 'up' ? -1 : 1) + items.length) % items.length;
    if (key.name === 'left' || key.name === 'right') {
      const item = items[chosen];
      item?.adjust?.(key.name === 'left' ? -1 : 1);
      // A setting may take others above it off the list.
      if (item?.adjust) chosen = menu().items.findIndex(({ value }) => value === item.value);
    }
    if (key.name === 'escape' && !home) return onEscape;
    if (key.name === 'enter') {
      const item = typed.trim() === '' ? items[chosen] : matchItem(items, typed);
      if (item) return item.value;
      const command = await obeyOffTable(app, typed);
      if (command === 'menu' && !home) return undefined;
      missed = command !== 'lang';
    }
    typed = '';
  }
}
