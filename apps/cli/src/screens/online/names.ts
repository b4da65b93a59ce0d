import { wrap } from '@worldcraft/ascii-render';
import type { GameId } from '@worldcraft/core';
import { onlineMessages } from '@worldcraft/core/online';
import { checkGuestName, explainPlayerProblem } from '@worldcraft/core/players';
import type { App } from '../../app.ts';
import { Refused } from '../../failures.ts';
import { roomMessages } from '../../messages/online-messages.ts';
import { gameName } from '../games.ts';
import { canAsk } from '../guests.ts';
import { spaced } from '../prose.ts';
import { onlineFor } from './client.ts';

/** The value of `--name`, as it will be shown. */
export async function checkedName(app: App, flag?: string): Promise<string | undefined> {
  if (flag === undefined) return undefined;
  const name = checkGuestName(flag);
  if (name.ok) return name.value;
  throw new Refused(await app.complaints(name.problems));
}

/** The name to play under. A guest who has none is asked, and nothing means that they went back. */
export async function nameFor(
  app: App,
  given: string | undefined,
  game: GameId,
  inviter?: string,
): Promise<string | undefined> {
  const player = await app.player();
  const known = given ?? player.alias;
  if (known !== null) return known;
  const last = await onlineFor(app).lastName(player.id);
  if (!canAsk(app)) return last ?? roomMessages[app.language].entering.guest;

  const read = (typed: string): ReturnType<typeof checkGuestName> =>
    checkGuestName(typed.trim() || (last ?? ''));
  const dialog = await app.dialog();
  const typed = await dialog.ask(() => {
    const [text, { invitation }] = [
      roomMessages[app.language].entering,
      onlineMessages[app.language],
    ];
    const title = gameName(app, game);
    return {
      title,
      body: ({ width }) =>
        spaced([
          inviter === undefined ? [] : wrap(invitation(inviter, title), width, { bold: true }),
          wrap(text.onlyName, width),
        ]),
      label: last === undefined ? text.name : text.nameAgain(last),
      check(answer) {
        const name = read(answer);
        return name.ok ? [] : name.problems.map((each) => explainPlayerProblem(each, app.language));
      },
    };
  });
  const name = typed === undefined ? undefined : read(typed);
  return name?.ok ? name.value : undefined;
}
