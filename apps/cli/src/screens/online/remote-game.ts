import { Narrator, type Problem } from '@worldcraft/core';
import {
  describeRematch,
  onlineMessages,
  type OnlineSession,
  REACTIONS,
} from '@worldcraft/core/online';
import type { App } from '../../app.ts';
import type { Complaint } from '../../failures.ts';
import { roomMessages } from '../../messages/online-messages.ts';
import { readCommand } from '../../ui/slash.ts';
import { confirm } from '../confirm.ts';
import { timeSpan } from '../dates.ts';
import { canAsk } from '../guests.ts';
import type { Notice, Remote } from '../play/remote.ts';
import { offerSeat, react, readRoomCommand, showLink, toggleMute } from './room-commands.ts';
import { RoomEnding } from './room-ending.ts';
import { namesIn, presenceIn } from './room-news.ts';
import type { Stay } from './stay.ts';

function because(code: string): Problem {
  return { code, params: {} };
}

/** One game of a room, for the screens that play it. */
export class RemoteGame implements Remote {
  readonly ending: RoomEnding;
  readonly #app: App;
  readonly #stay: Stay;
  readonly #session: OnlineSession;
  readonly #isWatching: boolean;

  constructor(stay: Stay, session: OnlineSession) {
    this.#app = stay.app;
    this.#stay = stay;
    this.#session = session;
    this.#isWatching = session.localSeats.length === 0;
    this.ending = new RoomEnding(stay, this);
  }

  get isGone(): boolean {
    const { closed, session } = this.#stay.room.state;
    return closed !== null || session !== this.#session;
  }

  get isSending(): boolean {
    return this.#stay.room.state.sending;
  }

  get #text(): typeof roomMessages.en {
    return roomMessages[this.#app.language];
  }

  subscribe(listener: () => void): () => void {
    return this.#stay.subscribe(listener);
  }

  labels(): string[] {
    const watching = this.#isWatching ? [onlineMessages[this.#app.language].watching] : [];
    return [...watching, ...presenceIn(this.#app, this.#stay.room.state)];
  }

  rivalClock(): string | undefined {
    const { state } = this.#stay.room;
    const timed = this.#session.snapshot.toAct.find((seat) => seat !== state.seat);
    if (timed === undefined || state.rivalSeconds === null) return undefined;
    return this.#text.room.clock(
      namesIn(this.#app, state)[timed] ?? '',
      timeSpan(state.rivalSeconds),
    );
  }

  notice(): Notice | undefined {
    const { note } = describeRematch(this.#stay.room.state, this.#app.language);
    return this.#stay.notice ?? (note === undefined ? undefined : { text: note, tone: 'warning' });
  }

  hints(): (readonly [string, string])[] {
    const { commands, room } = this.#text;
    if (this.#isWatching) return [];
    return [
      [commands.react[0], room.reactHint],
      [commands.link[0], room.linkHint],
    ];
  }

  commands(): (readonly [string, string])[] {
    const { commands } = this.#text;
    return this.#isWatching ? [commands.mute, commands.link] : Object.values(commands);
  }

  async obey(line: string): Promise<'done' | Complaint | undefined> {
    const own = readRoomCommand(line);
    const run = this.#commandFor(own?.name ?? readCommand(line), own?.rest);
    if (!run) return undefined;
    const problem = await run();
    return problem ? { ...problem, message: this.#explain(problem) } : 'done';
  }

  async play(move: () => Promise<Problem | undefined>): Promise<Problem | undefined> {
    if (this.#isWatching) return because('not-allowed');
    if (this.isSending) return because('still-sending');
    if (this.#session.snapshot.phase === 'waiting') return because('not-your-turn');
    return this.#stay.answerTo(move(), (problem) => this.#explain(problem));
  }

  #commandFor(
    name: string | undefined,
    rest?: string,
  ): (() => Promise<Problem | undefined>) | undefined {
    const stay = this.#stay;
    const forPlayers = (run: () => Promise<Problem | undefined>): typeof run =>
      this.#isWatching ? () => Promise.resolve(because('not-allowed')) : run;
    switch (name) {
      case 'hint':
      case 'undo':
        return () => Promise.resolve(because('no-aids'));
      case 'resign':
        return forPlayers(() => this.#resign());
      case 'react':
        return forPlayers(() => react(stay, rest));
      case 'device':
        return forPlayers(() => offerSeat(stay));
      case 'link':
        return () => showLink(stay).then(() => undefined);
      case 'mute':
        return () => {
          toggleMute(stay);
          return Promise.resolve(undefined);
        };
      default:
        return undefined;
    }
  }

  /** It names no moment of the game, so it still holds if the rival moves while it is confirmed. */
  async #resign(): Promise<Problem | undefined> {
    const [app, stay, session] = [this.#app, this.#stay, this.#session];
    const isStale = (): boolean => this.isGone || session.snapshot.outcome !== null;
    const question = (): { title: string; question: string; isStale: boolean } => {
      const { room } = this.#text;
      return { title: room.resign, question: room.resignQuestion, isStale: isStale() };
    };
    const resign = async (): Promise<Problem | undefined> =>
      isStale() ? undefined : session.resign(session.snapshot.decision);
    if (canAsk(app)) return (await confirm(app, question)) ? stay.answerTo(resign()) : undefined;
    await stay.until(({ link }) => link === 'connected');
    return resign();
  }

  #explain(problem: Problem): string {
    if (problem.code === 'no-such-reaction')
      return this.#text.room.whichReaction(REACTIONS.join(', '));
    return new Narrator(this.#session, this.#app.language).explain(problem);
  }
}
