import type { Connection, Problem, Random, Seat, Update, Watcher } from '@worldcraft/core';

type Request =
  | { kind: 'watch'; watcher: Watcher }
  | { kind: 'show'; seat: Seat; shown: boolean }
  | { kind: 'act'; id: number; args: Parameters<Connection['act']> };

type Reply = { kind: 'update'; update: Update } | { kind: 'ack'; id: number; problem?: Problem };

/**
 * Wires that carry only JSON text. Each keeps its order, as a socket does, but a message waits for
 * as long as chance has it, and may come again later.
 */
export class Network {
  readonly #random: Random;
  readonly #wires: { waiting: string[]; receive(text: string): void }[] = [];
  /** Everything that was sent to each device. */
  readonly heard = new Map<Connection, string[]>();
  repeats = 0;

  constructor(random: Random) {
    this.#random = random;
  }

  /** Delivers one message, if any is on its way. */
  deliver(): boolean {
    const busy = this.#wires.filter(({ waiting }) => waiting.length > 0);
    if (busy.length === 0) return false;
    const wire = this.#random.pick(busy);
    const text = wire.waiting.shift() ?? '';
    if (/^\{"kind":"(act|update|ack)"/.test(text) && this.#random.below(4) === 0) {
      wire.waiting.splice(this.#random.below(wire.waiting.length + 1), 0, text);
      this.repeats++;
    }
    wire.receive(text);
    return true;
  }

  /** A device's end of a connection to the host. */
  connect(host: Connection): Connection {
    const answers = new Map<number, (problem?: Problem) => void>();
    const heard: string[] = [];
    let onUpdate: (update: Update) => void = () => undefined;
    const toDevice = this.#wire<Reply>((reply) => {
      heard.push(JSON.stringify(reply));
      if (reply.kind === 'update') onUpdate(reply.update);
      else answers.get(reply.id)?.(reply.problem);
    });
    const toHost = this.#wire<Request>((request) => {
      if (request.kind === 'show') host.show?.(request.seat, request.shown);
      else if (request.kind === 'watch')
        host.watch(request.watcher, (update) => toDevice({ kind: 'update', update }));
      else
        void host
          .act(...request.args)
          .then((problem) => toDevice({ kind: 'ack', id: request.id, problem }));
    });
    const connection: Connection = {
      watch(watcher, send) {
        onUpdate = send;
        toHost({ kind: 'watch', watcher });
        return () => undefined;
      },
      show: (seat, shown) => toHost({ kind: 'show', seat, shown }),
      act: (...args) =>
        new Promise((resolve) => {
          const id = answers.size;
          answers.set(id, resolve);
          toHost({ kind: 'act', id, args });
        }),
    };
    this.heard.set(connection, heard);
    return connection;
  }

  #wire<Message>(receive: (message: Message) => void): (message: Message) => void {
    const waiting: string[] = [];
    this.#wires.push({ waiting, receive: (text) => receive(JSON.parse(text)) });
    return (message) => void waiting.push(JSON.stringify(message));
  }
}
