import type { Clock } from '../kit/calendar.ts';
import { ok, type Problem, problem, refuse, type Result } from '../kit/result.ts';
import { Countdown } from '../session/countdown.ts';
import { Actions } from './actions.ts';
import { transferLink } from './address.ts';
import type { Channel } from './channel.ts';
import type { HeldSeat } from './held-seat.ts';
import { isPassing, Outbox } from './outbox.ts';
import { readNotice } from './received.ts';
import { RoomGames } from './room-games.ts';
import { firstState, type RoomState, type SeatOffer } from './room-state.ts';
import { PROTOCOL, type Reaction, type Reply, type WireAction, type WireUpdate } from './wire.ts';

const RETRY_MS = 1500;

export interface RoomParts {
  readonly channel: Channel;
  readonly clock: Clock;
  readonly server: string;
  readonly code: string;
  /** Nothing, for a spectator. */
  readonly held: HeldSeat | undefined;
  newId(): string;
  /** Asks to be let in, for as long as there is no token to come back with. */
  enter(): Promise<Reply<'join'> | undefined>;
}

/** One device's stay in a room. It joins again after every loss of the connection. */
export class OnlineRoom {
  /** Resolves once the room is on show, or to the first problem. Unless it is `closed`, it keeps trying. */
  readonly ready: Promise<Problem | undefined>;
  readonly #parts: RoomParts;
  readonly #outbox: Outbox;
  readonly #actions: Actions;
  readonly #games: RoomGames;
  readonly #rivalClock: Countdown;
  readonly #listeners = new Set<(state: RoomState) => void>();
  #state: RoomState;
  #settleReady: (refused?: Problem) => void = () => undefined;
  #stopRetry: (() => void) | undefined;
  /** Updates are taken one at a time, as a game has to be loaded and a record stored. */
  #updates: Promise<void> = Promise.resolve();
  /** Whether the next update is the first since joining. */
  #isJoining = false;
  /** Counts the connections that have been lost. */
  #losses = 0;
  #isLeft = false;

  /** @internal `Online` makes them. */
  constructor(parts: RoomParts) {
    const { channel, clock, held, server, code } = parts;
    this.#parts = parts;
    this.#outbox = new Outbox(channel, clock);
    this.#rivalClock = new Countdown(clock, () => {
      this.#set({ rivalSeconds: Math.ceil(this.#rivalClock.remainingMs / 1000) });
    });
    const idle = (): Promise<void> => this.#updates;
    this.#actions = new Actions({
      outbox: this.#outbox,
      held,
      idle,
      newId: () => parts.newId(),
      state: () => this.#state,
      onSending: (sending) => {
        this.#set({ sending });
      },
    });
    const link = {
      act: (decision: number | null, action: WireAction) => this.#actions.act(decision, action),
      idle,
      isSaved: async () => (await held?.flush()) ?? true,
    };
    this.#games = new RoomGames(link, held, clock);
    this.#state = firstState(code, held?.seat);
    this.ready = new Promise((resolve) => (this.#settleReady = resolve));
    channel.on('connect', () => void this.#join());
    for (const event of ['disconnect', 'connect_error'])
      channel.on(event, () => {
        this.#lose(event === 'connect_error' ? problem('unreachable', { server }) : undefined);
      });
    channel.on('update', (data) => {
      this.#receive(readNotice('update', data));
    });
    channel.on('closed', (data) => {
      this.#shut(readNotice('closed', data)?.problem ?? problem('no-such-room', {}));
    });
  }

  get state(): RoomState {
    return this.#state;
  }

  /** Calls the listener now and at every change. Returns a function that unsubscribes it. */
  subscribe(listener: (state: RoomState) => void): () => void {
    this.#listeners.add(listener);
    listener(this.#state);
    return () => this.#listeners.delete(listener);
  }

  /** Asks for another game, or accepts one. Asking twice is no fault. */
  async rematch(): Promise<Problem | undefined> {
    const round = this.#state.info?.round;
    const refused = await this.#actions.act(null, { kind: 'rematch' });
    return refused?.code === 'late' || this.#state.info?.round !== round ? undefined : refused;
  }

  react(reaction: Reaction): Promise<Problem | undefined> {
    return this.#actions.act(null, { kind: 'react', reaction });
  }

  /** Deletes a room that nobody has joined. It is `late` once somebody has. */
  async cancel(): Promise<Problem | undefined> {
    const refused = await this.#actions.act(null, { kind: 'cancel' });
    if (refused && this.#state.closed?.code !== 'no-such-room') return refused;
    this.#parts.held?.remove();
    await this.close();
    return undefined;
  }

  /** A code with which another device can take this seat, once. */
  async offerSeat(): Promise<Result<SeatOffer>> {
    const { link, code, url } = this.#state;
    const id = this.#parts.newId();
    const reply = link === 'connected' && (await this.#outbox.deliver('transfer', { id }));
    if (!reply) return refuse('disconnected', {});
    if (!reply.ok) return reply;
    return ok({ code: `${code}-${reply.transfer}`, url: transferLink(url, reply.transfer) });
  }

  /** Connects afresh. Call it when a device wakes or changes network, as the old socket may be dead. */
  reconnect(): void {
    this.#parts.channel.reconnect();
  }

  /** Leaves the room, which is no loss. Resolves to whether the seat is in the store. */
  async close(): Promise<boolean> {
    this.#leave();
    this.#settleReady(problem('disconnected', {}));
    await this.#updates;
    await this.#state.session?.close();
    return (await this.#parts.held?.flush()) ?? true;
  }

  async #join(): Promise<void> {
    const { channel, held, clock } = this.#parts;
    const { code } = this.#state;
    const token = held?.seat.token;
    this.#stopRetry?.();
    this.#isJoining = true;
    const reply = await (token
      ? channel.send('join', { protocol: PROTOCOL, id: this.#parts.newId(), code, token })
      : this.#parts.enter());
    if (!reply || this.#isLeft) return;
    if (reply.ok) {
      const admitted = { code: reply.code, url: reply.url, seat: reply.seat };
      const takenAt = held?.seat.takenAt ?? clock.now();
      held?.change({ ...admitted, seat: reply.seat ?? 0, token: reply.token ?? token, takenAt });
      this.#set(admitted);
    } else if (isPassing(reply.problem)) {
      this.#lose(reply.problem);
      this.#stopRetry = clock.after(RETRY_MS, () => void this.#join());
    } else {
      this.#shut(reply.problem.code === 'bad-token' ? problem('seat-moved', {}) : reply.problem);
    }
  }

  #receive(update: WireUpdate | undefined): void {
    const [isWhole, losses] = [this.#isJoining, this.#losses];
    this.#isJoining = false;
    if (!update || (isWhole && !update.room)) {
      this.#shut(problem('protocol', { protocol: PROTOCOL }));
      return;
    }
    this.#updates = this.#updates.then(async () => {
      const info = update.room ?? this.#state.info;
      if (!info) return;
      try {
        await this.#games.take(update, info, isWhole);
      } catch (cause) {
        this.#shut(problem('not-loaded', { cause: String(cause) }));
        return;
      }
      const { present, rivalMs, reactions } = update;
      this.#rivalClock.set(rivalMs ?? 0, rivalMs !== undefined && !this.#isLeft);
      const isBack = isWhole && losses === this.#losses && !this.#isLeft;
      this.#set({
        info,
        present,
        session: this.#games.session,
        rivalSeconds: rivalMs === undefined ? null : Math.ceil(rivalMs / 1000),
        reaction: reactions?.at(-1) ?? this.#state.reaction,
        ...(isBack && { link: 'connected' }),
      });
      if (isBack) void this.#arrive();
    });
  }

  /** Sends what has waited for the connection, in this run or an earlier one. */
  async #arrive(): Promise<void> {
    this.#outbox.open();
    await this.#actions.sendKept();
    await this.#parts.held?.flush();
    this.#settleReady();
  }

  #lose(cause: Problem | undefined): void {
    this.#losses++;
    this.#actions.keepUnsent();
    this.#rivalClock.set(0, false);
    this.#set({ link: 'lost', rivalSeconds: null });
    if (cause) this.#settleReady(cause);
  }

  /** A seat is kept for a room that has gone, as the server may only have lost its folder for now. */
  #shut(cause: Problem): void {
    const { held } = this.#parts;
    this.#leave();
    this.#updates = this.#updates.then(() => {
      if (!held?.seat.token || cause.code === 'seat-moved') held?.remove();
      else if (cause.code === 'no-such-room' && held.seat.standing !== 'over')
        held.change({ standing: 'gone' });
      this.#settleReady(cause);
    });
    this.#set({ closed: cause, rivalSeconds: null });
  }

  #leave(): void {
    if (this.#isLeft) return;
    this.#isLeft = true;
    this.#actions.keepUnsent();
    this.#stopRetry?.();
    this.#rivalClock.set(0, false);
    this.#outbox.close();
    this.#parts.channel.close();
  }

  #set(changes: Partial<RoomState>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of [...this.#listeners]) listener(this.#state);
  }
}
