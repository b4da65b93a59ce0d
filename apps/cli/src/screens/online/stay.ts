import type { Problem } from '@worldcraft/core';
import { describeLink, type OnlineRoom, type RoomState } from '@worldcraft/core/online';
import type { App } from '../../app.ts';
import type { NearbyServer } from '../../hosting/ensure-server.ts';
import { roomMessages } from '../../messages/online-messages.ts';
import type { Notice } from '../play/remote.ts';
import { complaintOf, type Entered, takeOver } from './client.ts';
import { linkNews, namesIn, peopleNews, reactionText } from './room-news.ts';

/** How long keys wait for an answer, so that what is typed ahead of a quick one keeps its order. */
const PATIENCE_MS = 1000;
const NOTICE_MS = 6000;

/** This program's stay in a room: it tells what happens there, from the lobby to the last rematch. */
export class Stay implements Entered {
  readonly app: App;
  readonly room: OnlineRoom;
  server: NearbyServer | undefined;
  isMuted = false;
  /** Whether the rival has been connected since the game in hand ended. */
  hasRivalSeenEnd = false;
  /** Whether the room was left with a move still on its way. */
  hasUnsentMove = false;
  readonly #listeners = new Set<() => void>();
  readonly #stopFollowing: () => void;
  #state: RoomState;
  #notice: Notice | undefined;
  #noticeTimer: NodeJS.Timeout | undefined;
  #stage = '';
  #slowRequests = 0;
  #wasWaiting = false;

  constructor(app: App, { room, server }: Entered) {
    this.app = app;
    this.room = room;
    this.server = server;
    this.#state = room.state;
    this.#stopFollowing = room.subscribe((state) => {
      this.#follow(state);
    });
  }

  /** What is wrong with the connection, or else what was lately told. */
  get notice(): Notice | undefined {
    const { language } = this.app;
    const slow = this.#slowRequests > 0 ? roomMessages[language].room.sending : undefined;
    const trouble = describeLink(this.room.state, language) ?? slow;
    return trouble === undefined ? this.#notice : { text: trouble, tone: 'warning' };
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves once the room is as wanted or has closed, or else when the time is up. */
  async until(isSo: (state: RoomState) => boolean, milliseconds?: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    let stop = (): void => undefined;
    await new Promise<void>((resolve) => {
      if (milliseconds !== undefined) timer = setTimeout(resolve, milliseconds);
      stop = this.room.subscribe((state) => {
        if (state.closed || isSo(state)) resolve();
      });
    });
    clearTimeout(timer);
    stop();
  }

  /** A passing message: a line of its own, or some seconds on a full screen. A script hears none. */
  tell(notice: Notice): void {
    const { display, out } = this.app;
    if (display.mode === 'plain') out.say(notice.text);
    if (display.mode !== 'full') return;
    clearTimeout(this.#noticeTimer);
    this.#show(notice);
    this.#noticeTimer = setTimeout(() => {
      this.#show(undefined);
    }, NOTICE_MS).unref();
  }

  /** Gives a request's refusal. A person does not wait for a slow one, and is told of it later. */
  async answerTo(
    request: Promise<Problem | undefined>,
    explain = (problem: Problem): string => complaintOf(this.app, problem).message,
  ): Promise<Problem | undefined> {
    if (this.app.display.mode === 'json') return request;
    let timer: NodeJS.Timeout | undefined;
    const slow = new Promise<'slow'>(
      (resolve) => (timer = setTimeout(resolve, PATIENCE_MS, 'slow')),
    );
    const answer = await Promise.race([request, slow]);
    clearTimeout(timer);
    if (answer !== 'slow') return answer;
    this.#slowRequests++;
    void request.then((problem) => {
      this.#slowRequests--;
      if (problem && this.#listeners.size > 0) this.tell({ text: explain(problem), tone: 'bad' });
      else this.#show(this.#notice);
    });
    return undefined;
  }

  /** Resolves to whether the seat is stored. */
  leave(): Promise<boolean> {
    this.hasUnsentMove = this.room.state.sending;
    this.#stopFollowing();
    this.#listeners.clear();
    return this.room.close();
  }

  #follow(state: RoomState): void {
    const { app } = this;
    const before = this.#state;
    const { session, seat, present, reaction } = state;
    this.#state = state;
    const isRivalHere = state.link === 'connected' && present[1 - (seat ?? 0)] === true;
    this.hasRivalSeenEnd =
      Boolean(session?.snapshot.outcome) && (this.hasRivalSeenEnd || isRivalHere);

    // The end of a game, and an offer of another, are not to be hidden by what was said before.
    const stage = [state.info?.round, state.info?.rematch, session?.snapshot.outcome].join();
    if (stage !== this.#stage) this.#notice = undefined;
    this.#stage = stage;

    const link = linkNews(app, before, state);
    if (link !== undefined && app.display.mode === 'json') app.err.say(link);
    else if (link !== undefined)
      this.tell({ text: link, tone: state.link === 'lost' ? 'warning' : 'good' });
    // A full screen shows all these for as long as they hold.
    if (app.display.mode === 'plain')
      for (const text of peopleNews(app, before, state)) app.out.say(text);
    if (reaction && reaction !== before.reaction && (!this.isMuted || reaction.seat === seat)) {
      const text = `${namesIn(app, state)[reaction.seat] ?? ''}: ${reactionText(app, reaction.reaction)}`;
      this.tell({ text, tone: reaction.seat === 0 ? 'seat0' : 'seat1' });
    }
    if (state.link === 'lost' && before.link !== 'lost')
      void takeOver(app, this.server).then((server) => (this.server = server));
    this.#ringIfDue(state);
    this.#show(this.#notice);
  }

  #ringIfDue({ info, session, seat }: RoomState): void {
    if (!info || seat === null) return;
    const { toAct, outcome } = session?.snapshot ?? {};
    const isWaiting = outcome ? info.rematch.includes(seat) : !toAct?.includes(seat);
    const isHeard = !this.isMuted && this.app.display.mode !== 'json';
    if (this.#wasWaiting && !isWaiting && isHeard) this.app.out.bell();
    this.#wasWaiting = isWaiting;
  }

  #show(notice: Notice | undefined): void {
    this.#notice = notice;
    for (const listener of [...this.#listeners]) listener();
  }
}
