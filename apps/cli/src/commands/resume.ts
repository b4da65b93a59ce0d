import { hang, span } from '@worldcraft/ascii-render';
import { canDiscard, findGame, seatOf, type StoredGame } from '@worldcraft/core';
import { challengeMessages } from '@worldcraft/core/challenges';
import type { App } from '../app.ts';
import { quoted, Refused } from '../failures.ts';
import { chooseSavedGame, mayResume, savedGameItem } from '../screens/saved-games.ts';
import { playThenMenu } from '../screens/play/play-then-menu.ts';
import { gameJson } from '../ui/game-json.ts';

export interface ResumeFlags {
  readonly list?: boolean;
  readonly discard?: boolean;
}

function list(app: App, games: readonly StoredGame[]): void {
  if (app.display.mode === 'json') app.out.json(games.map(gameJson));
  else if (games.length === 0) app.out.say(app.text.resume.none);
  else {
    for (const record of games) {
      const { label, detail = '' } = savedGameItem(app, record);
      app.out.lines([
        [span(record.id, { tone: 'muted' })],
        ...hang([span('  ')], `${label}, ${detail}`, app.out.width),
      ]);
    }
  }
}

/** Discards the player's own game, or anyone's that is named by its id. */
async function discard(
  app: App,
  games: readonly StoredGame[],
  typed: string | undefined,
): Promise<void> {
  const text = app.text.resume;
  const { id } = await app.player();
  const [record, another] = games.filter(
    (each) => each.id === typed || seatOf(each, id) !== undefined,
  );
  if (!record) throw Refused.because('nothing-to-resume', text.notYours);
  if (another) throw Refused.because('several-games', text.several);
  if (!canDiscard(record))
    throw Refused.because('daily-kept', challengeMessages[app.language].kept);
  await app.arcade.gameStore.discard(record.id);
  if (app.display.mode === 'json') app.out.json(gameJson(record));
  else app.out.say(text.discarded);
}

/** `typed` narrows the choice to one game's, or names one by its id. */
export async function resume(
  app: App,
  typed: string | undefined,
  flags: ResumeFlags,
): Promise<void> {
  const { gameStore } = app.arcade;
  const text = app.text.resume;
  const games = (await gameStore.unfinished(await app.playerFilter())).filter(
    ({ id, game }) => typed === undefined || id === typed || game === findGame(typed),
  );
  const [latest] = games;
  if (flags.list) {
    list(app, games);
    return;
  }
  if (!latest)
    throw Refused.because(
      'nothing-to-resume',
      typed === undefined ? text.none : text.noneLike(quoted(typed)),
    );
  if (flags.discard) return discard(app, games, typed);
  // A script has no list to choose from, so it gets the latest unless it names an id.
  const isListed = games.length > 1 && app.display.mode !== 'json';
  const record = isListed ? await chooseSavedGame(app, games) : latest;
  if (record && (isListed || record.id === typed || (await mayResume(app, record))))
    await playThenMenu(app, await app.arcade.resume(record));
}
