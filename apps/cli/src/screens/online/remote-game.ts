import { wrap } from '@worldcraft/ascii-render';
import { Narrator, type Problem, sessionMessages } from '@worldcraft/core';
import {
  describeRematch,
  onlineMessages,
  type OnlineSession,
  REACTIONS,
} from '@worldcraft/core/online';
import type { App } from '../../app.ts';
import type { Complaint } from '../../failures.ts';
import { roomMessages } from '../../messages/online-messages.ts';
import { promptAside } from '../../ui/plain/prompt.ts';
import { readCommand } from '../../ui/slash.ts';
import { confirm } from '../confirm.ts';
import { timeSpan } from '../dates.ts';
import { canAsk } from '../guests.ts';
import { type Ending, ENDING_NAMES, type EndingItem } from '../play/endings.ts';
import type { Notice, Remote } from '../play/remote.ts';
import {
  offerSeat,
  react,
  readRoomCommand,
  ROOM_COMMANDS,
  showLink,
  toggleMute,
} from './room-commands.ts';
import { namesIn, presenceIn } from './room-news.ts';
import type { Stay } from './stay.ts';

const REMATCH_NAMES = ['rematch', 'revancha', ...ENDING_NAMES.again];

function because(code: string): Problem {
  return { code, params: {} };
}

/** One game of a room, for the screens that play it. */
export class RemoteGame implements Remote {
  readonly #app: App;
  readonly #stay: Stay;
  readonly #session: OnlineSession;
  readonly #isWatching: boolean;

  constructor(stay: Stay, session: OnlineSession) {
    this.#app = stay.app;
    this.#stay = stay;
    this.#session = session;
    this.#isWatching = session.localSeats.length === 0;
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

  endings(): EndingItem[] {
    const { language } = this.#app;
    const { next } = sessionMessages[language];
    const { label } = describeRematch(this.#stay.room.state, language);
    const items: Omit<EndingItem, 'preferred'>[] = [
      { value: 'again', label, names: REMATCH_NAMES },
      { value: 'menu', label: next.menu, names: ENDING_NAMES.menu },
      { value: 'quit', label: next.quit, names: ENDING_NAMES.quit },
      { value: 'review', label: next.review, names: ENDING_NAMES.review },
      { value: 'react', label: this.#text.room.react, names: ROOM_COMMANDS.react },
    ];
    return items
      .filter(({ value }) => !this.#isWatching || value === 'menu' || value === 'quit')
      .map((item, index) => ({ ...item, preferred: index === 0 }));
  }

  async take(ending: Ending): Promise<Ending | undefined> {
    const stay = this.#stay;
    if (ending !== 'again' && ending !== 'react') return ending;
    const problem = await (ending === 'react' ? react(stay) : stay.answerTo(stay.room.rematch()));
    if (problem) stay.tell({ text: this.#explain(problem), tone: 'bad' });
    return undefined;
  }

  async chooseEnding(): Promise<Ending> {
    const [app, stay] = [this.#app, this.#stay];
    const dialog = await app.dialog();
    const stop = stay.subscribe(() => {
      dialog.nudge();
    });
    try {
      while (!this.isGone) {
        const chosen = await dialog.choose(() => ({
          title: app.text.table.whatNow,
          body: ({ width }) => (this.notice() ? wrap(this.notice()?.text ?? '', width) : []),
          items: this.endings(),
          isStale: this.isGone,
        }));
        const ending = await this.take(chosen ?? 'menu');
        if (ending) return chosen ?? (this.isGone ? 'again' : 'menu');
        if (chosen === 'again') await this.#awaitRematch();
      }
      return 'again';
    } finally {
      stop();
    }
  }

  /** Line by line, what follows an offer is meant for the next game, and not for this menu. */
  async #awaitRematch(): Promise<void> {
    const { display, reader, out } = this.#app;
    if (display.mode === 'full') return;
    const isWanted = (): boolean => !this.isGone;
    await promptAside(reader, out, isWanted, (line) => readCommand(line) !== undefined);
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
      const { resign, resignQuestion } = this.#text.room;
      return { title: resign, question: resignQuestion, isStale: isStale() };
    };
    if (!canAsk(app)) await stay.until(({ link }) => link === 'connected');
    else if (!(await confirm(app, question))) return undefined;
    return isStale() ? undefined : stay.answerTo(session.resign(session.snapshot.decision));
  }

  #explain(problem: Problem): string {
    if (problem.code === 'no-such-reaction')
      return this.#text.room.whichReaction(REACTIONS.join(', '));
    return new Narrator(this.#session, this.#app.language).explain(problem);
  }
}
