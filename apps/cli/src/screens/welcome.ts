import {
  beside,
  box,
  centre,
  type Line,
  span,
  worldArt,
  worldTone,
  wrap,
} from '@worldcraft/ascii-render';
import { type RegisteredPlayer, worldName } from '@worldcraft/core/players';
import type { App } from '../app.ts';

/** Greets someone who has just registered, with their world. */
export function welcome(
  { text, display, language }: App,
  { alias, world, level }: RegisteredPlayer,
  width: number,
): Line[] {
  const [greeting, standing] = [text.register.welcome(alias), text.players.standing(world, level)];
  if (display.mode !== 'full')
    return [[span(greeting)], [span(standing)], [span(worldName(world, language))]];
  const inner = Math.min(width - 4, 52);
  const lines = [
    [],
    ...wrap(greeting, inner, { bold: true }),
    [],
    ...beside([worldArt(world)], 0),
    [span(worldName(world, language), { tone: worldTone(world), bold: true })],
    ...wrap(standing, inner, { tone: 'warning', bold: true }),
    [],
  ];
  return box(
    lines.map((line) => centre(line, inner)),
    { ...display, inner, tone: 'accent' },
  );
}
