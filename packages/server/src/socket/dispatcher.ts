import type { Result } from '@worldcraft/core';
import type { Reply, ServerRequests } from '@worldcraft/core/rooms';
import type { Socket } from 'socket.io';
import { refusal, refuse } from '../refusals.ts';
import { act, report, transfer } from './acting.ts';
import { isRequestName, readArguments, type Request } from './arguments.ts';
import type { Client } from './client.ts';
import type { RequestContext } from './request-context.ts';
import { create, join, look } from './entering.ts';
import { TokenBucket } from './rate-limits.ts';

/** The most requests of one connection that can wait their turn. */
const LONGEST_QUEUE = 500;
const STOPPING = refusal({ code: 'unavailable', params: { cause: 'stopping' } });

type AnyReply = Reply<keyof ServerRequests, ServerRequests>;
type Answer = (reply: AnyReply) => void;

/** Told of each answer. `result` is `ok` or a problem's code. */
export type AnswerObserver = (request: string, result: string) => void;

function handle(
  context: RequestContext,
  client: Client,
  request: Request,
  answer: Answer,
): Promise<AnyReply> {
  switch (request.name) {
    case 'act':
      return act(context, client, request.data, answer);
    case 'create':
      return create(context, client, request.data, answer);
    case 'join':
      return join(context, client, request.data, answer);
    case 'look':
      return look(context, client, request.data, answer);
    case 'report':
      return report(context, client, request.data, answer);
    case 'transfer':
      return transfer(context, client, request.data, answer);
  }
}

/** Takes the requests of every connection, each connection's in order, and answers each once. */
export class Dispatcher {
  readonly #context: RequestContext;
  readonly #observe: AnswerObserver | undefined;
  #inHand = 0;
  #onDrained: (() => void) | undefined;

  constructor(context: RequestContext, observe: AnswerObserver | undefined) {
    this.#context = context;
    this.#observe = observe;
  }

  serve(socket: Socket, client: Client): void {
    const { limits, addresses, time } = this.#context;
    const bucket = addresses && new TokenBucket(limits.requestsPerSecond, limits.requestBurst);
    let queue = Promise.resolve();
    let waiting = 0;
    socket.onAny((name: unknown, ...values: unknown[]) => {
      const acknowledge = values.pop();
      if (typeof acknowledge !== 'function') return;
      const answer = this.#answerOnce(name, acknowledge as Answer);
      if (waiting >= LONGEST_QUEUE || bucket?.take(1, time.now()) === false) {
        answer(refuse('too-fast'));
        return;
      }
      const request = readArguments(name, values);
      waiting++;
      queue = queue.then(async () => {
        await this.#respond(client, request, answer);
        waiting--;
      });
    });
  }

  /** Refuses further requests, and waits for those in hand. */
  stop(): Promise<void> {
    return new Promise((resolve) => {
      this.#onDrained = resolve;
      this.#context.addresses?.stop();
      if (this.#inHand === 0) resolve();
    });
  }

  async #respond(client: Client, request: Result<Request>, answer: Answer): Promise<void> {
    this.#inHand++;
    client.isAsking = true;
    try {
      if (!request.ok) answer(request);
      else if (this.#onDrained) answer(STOPPING);
      else answer(await handle(this.#context, client, request.value, answer));
    } catch (error) {
      this.#context.log.failure('A request could not be carried out', error);
      answer(refuse('unavailable'));
    }
    client.isAsking = false;
    if (--this.#inHand === 0) this.#onDrained?.();
  }

  #answerOnce(name: unknown, acknowledge: Answer): Answer {
    let isAnswered = false;
    return (reply) => {
      if (isAnswered) return;
      isAnswered = true;
      acknowledge(reply);
      this.#observe?.(isRequestName(name) ? name : 'unknown', reply.ok ? 'ok' : reply.problem.code);
    };
  }
}
