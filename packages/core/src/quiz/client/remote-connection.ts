import { type Problem, problem } from '../../kit/result.ts';
import { Channel, type OnlineServices } from '../../online/channel.ts';
import { isPassing, Outbox } from '../../online/outbox.ts';
import { closed, read } from '../../online/reading.ts';
import { PROTOCOL, type Reply } from '../../online/wire.ts';
import type { QuizAction } from '../terms.ts';
import type { QuizAdmission, QuizRequests } from '../wire.ts';
import type { QuizConnection, QuizListener } from './connection.ts';
import { readReply, readUpdate } from './received.ts';

const RETRY_MS = 1500;
const ID_LENGTH = 32;

export type QuizChannel = Channel<QuizRequests>;

/** How a device gets into a room. */
export interface Entry {
  readonly server: string;
  /** The seat to come back to, if there is one yet. */
  readonly seat?: Pick<QuizAdmission, 'code' | 'token'>;
  /** Asks to be let in, for as long as there is no token to come back with. */
  enter(channel: QuizChannel): Promise<Reply<'join', QuizRequests> | undefined>;
  onAdmitted(admission: QuizAdmission): void;
}

export function newRequestId({ random }: Pick<OnlineServices, 'random'>): string {
  return random.token(ID_LENGTH);
}

export function openChannel(services: OnlineServices, server: string): QuizChannel {
  return new Channel<QuizRequests>(services, server, readReply);
}

/** A connection to a quiz on a server. It joins again after every loss. */
export class RemoteConnection implements QuizConnection {
  readonly ready: Promise<Problem | undefined>;
  readonly #services: OnlineServices;
  readonly #entry: Entry;
  readonly #channel: QuizChannel;
  readonly #outbox: Outbox<QuizRequests>;
  #seat: Entry['seat'];
  #listener: QuizListener | undefined;
  #settleReady: (refused?: Problem) => void = () => undefined;
  #stopRetry: (() => void) | undefined;
  #joining: Promise<void> = Promise.resolve();
  #isJoined = false;
  #closed: Problem | undefined;

  constructor(services: OnlineServices, entry: Entry) {
    const channel = openChannel(services, entry.server);
    this.#services = services;
    this.#entry = entry;
    this.#seat = entry.seat;
    this.#channel = channel;
    this.#outbox = new Outbox(channel, services.clock);
    this.ready = new Promise((resolve) => (this.#settleReady = resolve));
    channel.on('connect', () => void this.#join());
    channel.on('disconnect', () => {
      this.#lose();
    });
    channel.on('connect_error', () => {
      this.#lose(problem('unreachable', { server: entry.server }));
    });
    channel.on('update', (data) => {
      // The answer to `join` comes just before, and is taken first.
      void this.#joining.then(() => {
        this.#receive(data);
      });
    });
    channel.on('closed', (data) => {
      void this.#joining.then(() => {
        this.#shut(read(closed, data)?.problem ?? problem('no-such-room', {}));
      });
    });
  }

  watch(listener: QuizListener): void {
    this.#listener = listener;
    listener.link({ server: this.#entry.server, code: this.#seat?.code ?? '' });
  }

  async act(id: string, decision: number | null, action: QuizAction): Promise<Problem | undefined> {
    const isMove = action.kind === 'move';
    const reply =
      (isMove || this.#isJoined) &&
      (await this.#outbox.deliver('act', { id, decision, action }, isMove));
    if (!reply) return this.#closed ?? problem('disconnected', {});
    return reply.ok ? undefined : reply.problem;
  }

  /** Resolves to nothing if there is no link. */
  async askForReport(): Promise<Reply<'report', QuizRequests> | undefined> {
    return this.#isJoined ? this.#channel.send('report', {}) : undefined;
  }

  reconnect(): void {
    this.#channel.reconnect();
  }

  close(): void {
    this.#leave(problem('disconnected', {}));
  }

  #join(): Promise<void> {
    const { code, token } = this.#seat ?? {};
    const id = newRequestId(this.#services);
    this.#stopRetry?.();
    const asked =
      code && token
        ? this.#channel.send('join', { protocol: PROTOCOL, id, code, token })
        : this.#entry.enter(this.#channel);
    return (this.#joining = asked.then((reply) => {
      if (reply && !this.#closed) this.#takeAnswer(reply);
    }));
  }

  #takeAnswer(reply: Reply<'join', QuizRequests>): void {
    if (reply.ok) {
      this.#seat = reply;
      this.#entry.onAdmitted(reply);
      this.#listener?.link({ code: reply.code, url: reply.url });
    } else if (isPassing(reply.problem)) {
      this.#lose(reply.problem);
      this.#stopRetry = this.#services.clock.after(RETRY_MS, () => void this.#join());
    } else {
      this.#shut(reply.problem.code === 'bad-token' ? problem('seat-moved', {}) : reply.problem);
    }
  }

  #receive(data: unknown): void {
    if (this.#closed) return;
    const update = readUpdate(data);
    if (!update || !(this.#isJoined || update.room)) {
      this.#shut(problem('protocol', { protocol: PROTOCOL }));
      return;
    }
    const isFirst = !this.#isJoined;
    this.#isJoined = true;
    this.#listener?.update(update);
    if (!isFirst) return;
    this.#outbox.open();
    this.#settleReady();
  }

  #lose(cause?: Problem): void {
    this.#isJoined = false;
    this.#listener?.link({ link: 'lost' });
    if (cause) this.#settleReady(cause);
  }

  #shut(cause: Problem): void {
    if (this.#closed) return;
    this.#leave(cause);
    this.#listener?.link({ closed: cause });
  }

  #leave(cause: Problem): void {
    this.#closed ??= cause;
    this.#isJoined = false;
    this.#stopRetry?.();
    this.#outbox.close();
    this.#channel.close();
    this.#settleReady(cause);
  }
}
