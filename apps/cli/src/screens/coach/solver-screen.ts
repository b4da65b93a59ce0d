import { type Line, loadRenderer, type Area, wrap } from '@worldcraft/ascii-render';
import { content } from '@worldcraft/content';
import { type GameId, type Options } from '@worldcraft/core';
import {
  type Advice,
  coachMessages,
  explainSolveProblem,
  solve,
  type SolveRequest,
  solverRules,
  suspectRowsOf,
} from '@worldcraft/core/coach';
import type { App } from '../../app.ts';
import { quoted } from '../../failures.ts';
import { gameName } from '../games.ts';
import { applyLine, optionName, type SolverState } from './solver-commands.ts';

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

/** The rows, numbered as /edit and /drop take them. Where not all fit, the suspect ones come first. */
function rowLines(
  app: App,
  rows: readonly string[],
  suspects: readonly number[],
  { width, height = Infinity }: Area,
): Line[] {
  const mark = coachMessages[app.language].suspect;
  const all = rows.map((row, index) => {
    const isSuspect = suspects.includes(index + 1);
    return { isSuspect, text: `${index + 1}. ${quoted(row)}${isSuspect ? ` (${mark})` : ''}` };
  });
  if (all.length <= height)
    return all.flatMap(({ isSuspect, text }) =>
      wrap(text, width, isSuspect ? { tone: 'bad' } : {}),
    );
  const shown = suspects.length > 0 ? all.filter(({ isSuspect }) => isSuspect) : all;
  return wrap(shown.map(({ text }) => text).join('; '), width).slice(-Math.max(1, height));
}

function optionLines({ text }: App, options: Options, width: number): Line[] {
  const shown = Object.entries(options).map(([name, value]) => {
    const word = typeof value === 'boolean' ? text.coach.switches[value ? 0 : 1] : value;
    return `${optionName(name)} ${String(word)}`;
  });
  return wrap(shown.join(', '), width, { tone: 'muted' });
}

/** Asks for moves and replies one by one, with advice after each, until the game or the player ends it. */
export async function consult(app: App, game: GameId, options: Options): Promise<void> {
  const [dialog, draw, rules] = await Promise.all([
    app.dialog(),
    adviceDrawer(app, game),
    solverRules(game),
  ]);
  const title = (): string => `${app.text.menus.solver}: ${gameName(app, game)}`;
  let state: SolverState = { options, rows: [] };
  for (;;) {
    const { rows, complaint, listing } = state;
    const notation = rules.notation(state.options);
    const answer = await solve(requestFor(app, game, state.options, rows));
    const body = ({ width, height }: Area): Line[] => {
      const { language } = app;
      const say = (text: string): Line[] => wrap(text, width, { tone: 'bad' });
      const needsHelp = answer.ok ? rows.length === 0 : answer.problem.code === 'too-few-clues';
      const notes = complaint
        ? say(complaint[language])
        : needsHelp
          ? wrap(notation[language], width)
          : [];
      const above = listing
        ? optionLines(app, state.options, width)
        : answer.ok || needsHelp
          ? []
          : say(explainSolveProblem(answer.problem, language));
      const area = { width, height: height && height - above.length - notes.length - 2 };
      const main =
        answer.ok && !listing
          ? draw(answer.value, area)
          : rowLines(app, rows, answer.ok ? [] : suspectRowsOf(answer.problem), area);
      return [...above, ...main, ...notes];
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
    const advised = answer.ok ? answer.value.best : undefined;
    state = applyLine(state, line, {
      options: state.options,
      language: app.language,
      content,
      rules,
      advised,
    });
  }
}
