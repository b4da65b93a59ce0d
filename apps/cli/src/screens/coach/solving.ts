import { type Line, loadRenderer, type Area, span, wrap } from '@worldcraft/ascii-render';
import { content } from '@worldcraft/content';
import { fold, type GameId, type Options } from '@worldcraft/core';
import {
  type Advice,
  explainSolveProblem,
  solve,
  type SolveRequest,
  solverRules,
} from '@worldcraft/core/coach';
import type { App } from '../../app.ts';
import { gameName } from '../games.ts';
import { readCommand } from '../../ui/slash.ts';

export function requestFor(
  { language }: App,
  game: GameId,
  options: Options,
  clues: readonly string[],
): SolveRequest {
  return { game, options, clues, language, content };
}

/** The board as far as it is known, and then the advice in words. */
export async function adviceDrawer(
  app: App,
  game: GameId,
): Promise<(advice: Advice, room: Area) => Line[]> {
  const renderer = await loadRenderer(game);
  return ({ view, ratings, text }, { width, height }) => {
    const { language, display } = app;
    const words = wrap(text[language].join(' '), width, { tone: 'accent' });
    const canvas = {
      width,
      height: height && height - words.length,
      language,
      unicode: display.unicode,
    };
    const terse = display.mode !== 'full';
    return [
      ...renderer.draw(view, { ratings }, { ...canvas, names: [gameName(app, game)], terse }),
      ...words,
    ];
  };
}

/** The rows that are left by /undo or /drop N. Nothing, if the line is neither. */
function rowsAfterCommand(clues: readonly string[], line: string): readonly string[] | undefined {
  if (readCommand(line) === 'undo') return clues.slice(0, -1);
  const [, row] = /^\/(?:drop|quitar) (\d+)$/.exec(fold(line)) ?? [];
  return row === undefined ? undefined : clues.filter((_, index) => index + 1 !== Number(row));
}

/** Asks for moves and replies one by one, with advice after each, until the game or the player ends it. */
export async function consult(app: App, game: GameId, options: Options): Promise<void> {
  const [dialog, draw, rules] = await Promise.all([
    app.dialog(),
    adviceDrawer(app, game),
    solverRules(game),
  ]);
  const { notation } = rules;
  const title = (): string => `${app.text.menus.solver}: ${gameName(app, game)}`;
  let clues: readonly string[] = [];
  let complaint: (() => string) | undefined;
  for (;;) {
    const request = requestFor(app, game, options, clues);
    const answer = await solve(request);
    const body = (room: Area): Line[] => {
      const { width, height } = room;
      const say = (text: string): Line[] => wrap(text, width, { tone: 'bad' });
      const notes = complaint
        ? say(complaint())
        : clues.length === 0
          ? wrap(notation[app.language], width)
          : [];
      if (answer.ok)
        return [
          ...draw(answer.value, { width, height: height && height - notes.length - 2 }),
          ...notes,
        ];
      if (answer.problem.code === 'too-few-clues')
        return [...wrap(notation[app.language], width), ...(complaint ? notes : [])];
      const suspects = answer.problem.code === 'contradiction' ? answer.problem.params.rows : [];
      const rows = clues.flatMap((clue, index) =>
        suspects.length === 0 || suspects.includes(index + 1)
          ? [[span(`${index + 1}. ${clue}`)]]
          : [],
      );
      return [
        ...say(explainSolveProblem(answer.problem, app.language)),
        ...rows.slice(-10),
        ...notes,
      ];
    };
    if (answer.ok && answer.value.best === null)
      return dialog.show(() => ({ title: title(), body }));

    const line = await dialog.ask(() => ({
      title: title(),
      body,
      label: app.text.coach.nextClue,
      check: () => [],
    }));
    if (line === undefined) return;
    if (line.trim() === '') continue;
    // A reply alone is taken for the reply to the move that was advised.
    const readings = [
      ...(answer.ok ? [`${answer.value.best ?? ''}=${line.trim()}`] : []),
      line.trim(),
    ];
    const clue = readings.find((text) => rules.reads(text, { ...request, options }));
    const next =
      rowsAfterCommand(clues, line) ?? (clue === undefined ? undefined : [...clues, clue]);
    if (!next) complaint = (): string => notation[app.language];
    else complaint = next.length === clues.length ? (): string => app.text.coach.noRow : undefined;
    clues = next ?? clues;
  }
}
