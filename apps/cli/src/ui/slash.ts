import { type ArcadeSession, fold, Narrator } from '@worldcraft/core';
import type { App } from '../app.ts';
import type { Complaint } from '../failures.ts';
import { InputEnded } from '../terminal/inbox.ts';
import { QUIT_NAMES } from './choices.ts';

const COMMANDS = {
  help: ['help', 'ayuda', '?'],
  hint: ['hint', 'pista'],
  undo: ['undo', 'deshacer'],
  resign: ['resign', 'rendirse', 'rendirme'],
  lang: ['lang', 'language', 'idioma'],
  menu: ['menu'],
  quit: QUIT_NAMES,
};

export type SlashCommand = keyof typeof COMMANDS;

/** The move that a hint is asked about, as in "/hint 1234". */
export function draftIn(line: string): string {
  return /^\/(?:hint|pista) (.+)/.exec(fold(line))?.[1] ?? '';
}

/** Commands begin with a slash, so that none can be taken for a word. */
export function readCommand(line: string): SlashCommand | 'unknown' | undefined {
  const typed = fold(line);
  if (!typed.startsWith('/')) return undefined;
  if (draftIn(line) !== '') return 'hint';
  const names = Object.keys(COMMANDS) as SlashCommand[];
  return names.find((name) => COMMANDS[name].includes(typed.slice(1).trim())) ?? 'unknown';
}

/** The commands that this game takes, each as it is typed and with what it does. */
export function commandsFor({ text }: App, session: ArcadeSession): (readonly [string, string])[] {
  const { undoable, hints } = session.module.game;
  const lacking = [!undoable && 'undo', !hints && 'hint'];
  return Object.entries(text.commands).flatMap(([name, entry]) =>
    lacking.includes(name) ? [] : [entry],
  );
}

/** What came of a line typed at the table. */
export type Response = 'done' | 'help' | 'hint' | 'menu' | 'quit' | Complaint;

/** Obeys a command, or else hands the line to `move`. Every way of playing goes through here. */
export async function respond(
  app: App,
  session: ArcadeSession,
  line: string,
  move: (line: string) => ReturnType<ArcadeSession['submit']>,
): Promise<Response> {
  const command = readCommand(line);
  const { decision } = session.snapshot;
  if (command === 'help' || command === 'menu' || command === 'quit') return command;
  if (command === 'unknown') {
    const known = commandsFor(app, session).map(([typed]) => typed);
    return {
      code: 'unknown-command',
      params: {},
      message: app.text.table.unknownCommand(known.join(', ')),
    };
  }
  if (command === 'lang') await app.switchLanguage();
  if (command === 'resign') await session.resign(decision);
  const problem =
    command === 'undo' || command === 'hint'
      ? await session[command](decision)
      : command
        ? undefined
        : await move(line);
  if (problem) return { ...problem, message: new Narrator(session, app.language).explain(problem) };
  return command === 'hint' ? 'hint' : 'done';
}

/** Obeys the commands that mean the same on every menu and form, and returns the one typed. */
export async function obeyOffTable(
  app: App,
  line: string,
): Promise<ReturnType<typeof readCommand>> {
  const command = readCommand(line);
  if (command === 'lang') await app.switchLanguage();
  if (command !== 'quit') return command;
  app.quitting = true;
  throw new InputEnded();
}
