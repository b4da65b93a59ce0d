import type { Hint, Shades } from '../../../kit/coach.ts';
import { percent, rounded, same, sum } from '../../../kit/figures.ts';
import { at, best } from '../../../kit/lists.ts';
import { localise } from '../../../kit/messages.ts';
import { aimBy } from '../bots/aim.ts';
import { heatOf } from '../bots/heat.ts';
import { CELLS } from '../bots/hulls.ts';
import { cellName } from '../sea.ts';
import type { BattleshipView } from '../types.ts';
import { texts } from './texts.ts';

const NAMED = 3;

export type Shooting = Pick<BattleshipView, 'shots' | 'touching'>;

export interface Prospect {
  /** By cell, the chance of a hit against a fleet placed at random. 0 where a shot has fallen. */
  readonly chances: readonly number[];
  /** The cells not yet shot, the likeliest first. */
  readonly open: readonly number[];
  /** The master's shot, which also looks to the shots that will follow. */
  readonly pick: number;
}

export function prospectOf(view: Shooting): Prospect {
  const heat = heatOf(view);
  const untried = CELLS.filter((cell) => !view.shots.some((shot) => shot.cell === cell));
  const layers = [heat.wounded, ...heat.unhit.map(({ chances }) => chances)];
  const chances = CELLS.map((cell) =>
    untried.includes(cell) ? Math.min(1, sum(layers.map((layer) => layer[cell] ?? 0))) : 0,
  );
  const open = untried.toSorted((a, b) => rounded(at(chances, b)) - rounded(at(chances, a)));
  return { chances, open, pick: best(open, aimBy(heat))[0] ?? 0 };
}

export function shadesOf({ chances, open }: Prospect): Shades {
  const top = Math.max(...chances);
  const shade = (chance: number): Shades[string] => ({
    heat: chance / top,
    label: same(percent(chance)),
  });
  return Object.fromEntries(
    open
      .filter((cell) => at(chances, cell) > 0)
      .map((cell) => [cellName(cell), shade(at(chances, cell))]),
  );
}

export function hint(view: Shooting): Hint & { best: string } {
  const prospect = prospectOf(view);
  const { chances, open, pick } = prospect;
  const named = open
    .slice(0, NAMED)
    .filter((cell) => at(chances, cell) > 0)
    .map((cell) => `${cellName(cell)} ${percent(at(chances, cell))}`);
  const best = cellName(pick);
  return {
    best,
    text: localise((language) => [texts[language].likeliest(named), texts[language].try(best)]),
    shades: shadesOf(prospect),
    facts: {
      best,
      chances: Object.fromEntries(open.map((cell) => [cellName(cell), rounded(at(chances, cell))])),
    },
  };
}
