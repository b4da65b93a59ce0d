import { type Line, wrap } from '@worldcraft/ascii-render';
import { type GameId, type GameModule, loadGame } from '@worldcraft/core';
import type { App } from '../../app.ts';
import { definitions, heading, paragraphs, spaced } from '../prose.ts';
import type { GameSession } from './game-session.ts';
import type { Remote } from './remote.ts';
import { commandsFor } from './respond.ts';

export function gameRules({ language }: App, { texts }: GameModule, width: number): Line[] {
  const { rules, notation } = texts[language];
  return paragraphs([...rules, notation], width);
}

export async function showRules(app: App, game: GameId): Promise<void> {
  const module = await loadGame(game);
  await (
    await app.dialog()
  ).show(() => ({
    title: module.listing.name[app.language],
    body: ({ width }) => gameRules(app, module, width),
  }));
}

/** The report on the file that this game was dealt from, if anything in it was guessed. */
export function fileReportFor({ fileReport }: App, { info }: GameSession): App['fileReport'] {
  return fileReport?.pack === info.pack?.name ? fileReport : undefined;
}

/** The help of a game in progress: its keys if it has any, its commands, and its rules. */
export function gameHelp(
  app: App,
  session: GameSession,
  remote: Remote | undefined,
  width: number,
  keys: readonly (readonly [string, string])[] = [],
): Line[] {
  const { table } = app.text;
  const { rules, notation } = session.module.texts[app.language];
  return spaced([
    fileReportFor(app, session)?.lines(width) ?? [],
    keys.length > 0 ? [heading(table.keysHeading), ...definitions(keys, width)] : [],
    [
      heading(table.typingHeading),
      ...wrap(notation, width),
      ...definitions(commandsFor(app, session, remote), width),
    ],
    [heading(table.rulesHeading), ...paragraphs(rules, width)],
  ]);
}
