import {
  type GameId,
  type Gesture,
  loadGame,
  Match,
  readOptions,
  type Seat,
} from '@worldcraft/core';
import { type Canvas, type Line, lineWidth, loadRenderer, toPlain } from '../src/index.ts';

const WIDE = { width: 78, height: 17 };
export const NARROW = { width: 38, height: 15 };
export const TERSE = { width: 78, height: undefined, terse: true, unicode: false };
export const SPANISH_ASCII = { language: 'es', unicode: false } as const;
export const FRIENDS = { names: ['Ana', 'Bea'] };
export const WATCHING = { ...FRIENDS, spectator: true };
export const LONG_NAMES = ['Maximiliano_de_Habsburgo', 'Wolfgang_Amadeus_Mozart!'];

export interface Scene extends Partial<Canvas> {
  options?: Record<string, unknown>;
  deal: object;
  /** Each by the first seat whose turn it is, unless it names one. `null` runs out of time. */
  moves?: (string | null | [Seat, string])[];
  gestures?: Gesture[];
  seat?: Seat;
  paused?: boolean;
}

/** Plays a scene and draws it: by default for seat 0, wide, in English and with Unicode. */
export async function drawScene(game: GameId, scene: Scene): Promise<Line[]> {
  const { options, deal, moves = [], gestures = [], seat = 0, paused, ...canvas } = scene;
  const module = await loadGame(game);
  const read = readOptions(module.game.options, options);
  if (!read.ok) throw new Error(read.problem.code);
  const match = new Match(module, read.value, deal);
  for (const given of moves) {
    const [actor = 0, move] = Array.isArray(given) ? given : [match.toAct[0], given];
    const played =
      move === null ? match.enter({ kind: 'timeout', seat: actor }) : match.play(actor, move);
    if (!played.ok) throw new Error(`${move}: ${played.problem.code}`);
  }
  const view = match.view(canvas.spectator ? 'spectator' : seat);
  const { controls } = module;
  const draft =
    match.toAct.includes(seat) && !paused && !canvas.spectator
      ? gestures.reduce(
          (held, gesture) => controls.step(held, gesture, view).draft,
          controls.begin(view),
        )
      : undefined;
  return (await loadRenderer(game)).draw(
    view,
    { draft, paused },
    { ...WIDE, language: 'en', unicode: true, names: ['Ana', 'Computer'], ...canvas },
  );
}

/** Titled scenes as one page. A scene that overflows its room throws, so no golden can hold one. */
export async function gallery(game: GameId, scenes: Record<string, Scene>): Promise<string> {
  const pages = [];
  for (const [title, scene] of Object.entries(scenes)) {
    const lines = await drawScene(game, scene);
    const { width, height } = { ...WIDE, ...scene };
    if (lines.length > (height ?? Infinity) || lines.some((line) => lineWidth(line) > width)) {
      throw new Error(`"${title}" overflows:\n${toPlain(lines)}`);
    }
    const room = height ? `${width}x${height}` : `${width} columns`;
    pages.push(`=== ${title} (${room})\n\n${toPlain(lines)}\n`);
  }
  return pages.join('\n');
}

/** The text that draws each cell, in the order in which the cells first appear. */
export function cellsOf(lines: readonly Line[]): Map<string, string> {
  const cells = new Map<string, string>();
  for (const { cell, text } of lines.flat()) {
    if (cell !== undefined) cells.set(cell, (cells.get(cell) ?? '') + text);
  }
  return cells;
}
