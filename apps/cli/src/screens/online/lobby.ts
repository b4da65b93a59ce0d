import { type Area, type Line, wrap } from '@worldcraft/ascii-render';
import type { Problem } from '@worldcraft/core';
import { onlineMessages } from '@worldcraft/core/online';
import { roomMessages } from '../../messages/online-messages.ts';
import { FullDialog } from '../../ui/full/dialog.ts';
import { edit, type Stage } from '../../ui/full/stage.ts';
import { promptAside } from '../../ui/plain/prompt.ts';
import { readCommand } from '../../ui/slash.ts';
import { gameName } from '../games.ts';
import { definitions } from '../prose.ts';
import { complaintOf } from './client.ts';
import { linkLines, reachOf } from './link-page.ts';
import { offerSeat, readRoomCommand } from './room-commands.ts';
import type { Stay } from './stay.ts';

type Exit = 'menu' | 'quit' | 'cancelled';

/** The wait for a room's first game: for the friend to join, or for the server to answer. */
export class Lobby {
  readonly #stay: Stay;
  /** Whether the invitation has been printed, in the language of the moment. */
  #isTold = false;
  #cancelling: Promise<Problem | undefined> | undefined;
  #isCancelled = false;

  constructor(stay: Stay) {
    this.#stay = stay;
  }

  get #isWaiting(): boolean {
    const { session, closed } = this.#stay.room.state;
    return !session && !closed && !this.#isCancelled;
  }

  get #isInviter(): boolean {
    const { info, seat } = this.#stay.room.state;
    return info?.round === 0 && seat !== null;
  }

  /** Resolves to nothing once there is a game, or the room has closed. */
  async wait(): Promise<Exit | undefined> {
    const dialog = await this.#stay.app.dialog();
    const stop = this.#stay.subscribe(() => {
      dialog.nudge();
    });
    try {
      while (this.#isWaiting) {
        const line = await (dialog instanceof FullDialog
          ? this.#readKeys(dialog.stage)
          : this.#readLine());
        const exit = line?.trim() && (await this.#obey(line));
        if (exit) return exit;
      }
      await this.#cancelling;
      return this.#isCancelled ? 'cancelled' : undefined;
    } finally {
      stop();
    }
  }

  #title(): string {
    const { app, room } = this.#stay;
    const { info, code } = room.state;
    return info ? onlineMessages[app.language].gameOnline(gameName(app, info.game)) : code;
  }

  #status(): string {
    const { language } = this.#stay.app;
    const { connecting, waitingForFriend } = onlineMessages[language];
    if (this.#isInviter) return waitingForFriend;
    return this.#stay.room.state.info ? roomMessages[language].lobby.waitingForPlayer : connecting;
  }

  #invitation(area: Area): Line[] {
    const { app, room } = this.#stay;
    const { url, code } = room.state;
    const intro = roomMessages[app.language].lobby.send;
    const page = { intro, url, code, notes: reachOf(app, url, this.#stay.server) };
    return this.#isInviter ? linkLines(app, page, area) : [];
  }

  #commands(): (readonly [string, string])[] {
    const { text, language } = this.#stay.app;
    const { lobby, commands } = roomMessages[language];
    return this.#isInviter ? [lobby.leave, lobby.cancel, commands.device] : [text.commands.quit];
  }

  async #readKeys(stage: Stage): Promise<string | undefined> {
    const stay = this.#stay;
    let typed = '';
    stage.show(() => {
      const { lobby } = roomMessages[stay.app.language];
      const { text, tone } = stay.notice ?? { text: this.#status(), tone: 'muted' };
      return {
        title: this.#title(),
        body: (area) => this.#invitation(area),
        footer: (width) => wrap(text, width, { tone }),
        typed,
        // A low terminal shows only the last.
        hints: [
          ['F2', stay.app.text.keys.language],
          ...(this.#isInviter ? [lobby.cancel] : []),
          ['Esc', lobby.leaveKey],
        ],
      };
    });
    for (;;) {
      const key = await stage.key(() => this.#isWaiting);
      if (!key) return undefined;
      const edited = edit(typed, key);
      if (edited !== undefined) typed = edited;
      else if (key.name === 'escape') return '/menu';
      else if (key.name === 'enter') return typed;
    }
  }

  #readLine(): Promise<string | undefined> {
    const { app, room } = this.#stay;
    const { out, reader } = app;
    const { info } = room.state;
    if (!this.#isTold) {
      out.say('');
      out.say(this.#title());
      out.lines([
        ...this.#invitation({ width: out.width }),
        [],
        ...definitions(this.#commands(), out.width),
      ]);
      out.say(this.#status());
    }
    this.#isTold = info !== null;
    // A script's /resign is meant for the game.
    const isForLobby = (line: string): boolean =>
      ['menu', 'quit', 'help'].includes(readCommand(line) ?? '') ||
      readRoomCommand(line)?.name === 'cancel';
    const isWanted = (): boolean => this.#isWaiting && (info !== null || !room.state.info);
    return promptAside(reader, out, isWanted, isForLobby);
  }

  async #cancel(): Promise<Problem | undefined> {
    this.#cancelling = this.#stay.room.cancel();
    const refused = await this.#cancelling;
    this.#isCancelled = !refused;
    return refused;
  }

  async #obey(line: string): Promise<Exit | undefined> {
    const stay = this.#stay;
    const { app } = stay;
    const command = readRoomCommand(line)?.name ?? readCommand(line);
    if (command === 'menu' || command === 'quit') return command;
    if (command === 'lang') await app.switchLanguage();
    if (this.#isInviter && (command === 'cancel' || command === 'device')) {
      const problem = await (command === 'cancel'
        ? stay.answerTo(this.#cancel())
        : offerSeat(stay));
      if (problem) stay.tell({ text: complaintOf(app, problem).message, tone: 'bad' });
    } else if (
      command === 'lang' ||
      command === 'link' ||
      (command === 'help' && !app.ownsScreen)
    ) {
      this.#isTold = false;
    } else {
      const known = this.#commands().map(([typed]) => typed);
      stay.tell({
        text: roomMessages[app.language].lobby.notYet(known.join(', ')),
        tone: 'warning',
      });
    }
    return undefined;
  }
}
