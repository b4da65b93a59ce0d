// Socket.IO's text frames on a bare WebSocket. The load shares its cores with the server, and
// socket.io-client, which parses every update, would take more of them than the server does.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Requests, WireUpdate } from '@worldcraft/core/rooms';
import { WebSocket } from 'ws';

const UPDATE = /^42\["update",\{"seq":(\d+)/;
const ACKNOWLEDGEMENT = /^43\d+\[/;
/** Enough of a frame to tell what it is. */
const HEAD_BYTES = 32;

interface Waiting<T> {
  resolve(value: T): void;
}

/** A client with one request in hand at a time. If it is dropped, the benchmark fails. */
export class Connection {
  /** Requests, acknowledgements and events so far. */
  messages = 0;
  readonly #socket: WebSocket;
  #seq = 0;
  #update: Buffer | undefined;
  #asking: (Waiting<string> & { readonly enters: boolean }) | undefined;
  #awaiting: (Waiting<number> & { readonly seq: number }) | undefined;

  private constructor(port: number) {
    const url = `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`;
    this.#socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
    this.#socket.on('message', (frame: Buffer) => {
      this.#hear(frame);
    });
    this.#socket.on('close', () => {
      throw new Error('The server dropped a connection');
    });
  }

  static async open(port: number): Promise<Connection> {
    const connection = new Connection(port);
    await once(connection.#socket, 'admitted');
    return connection;
  }

  /** The latest, which is parsed only if it is asked for. */
  get update(): WireUpdate {
    return (JSON.parse(this.#update?.toString('utf8', 2) ?? '') as [string, WireUpdate])[1];
  }

  /** Gives the reply, whatever it is. */
  send(name: keyof Requests, data: object): Promise<{ ok: boolean }> {
    return this.sendText(name, JSON.stringify({ id: randomUUID(), ...data }));
  }

  async sendText(name: keyof Requests, json: string): Promise<{ ok: boolean }> {
    const text = await new Promise<string>((resolve) => {
      this.#asking = { resolve, enters: name === 'create' || name === 'join' };
      this.messages++;
      this.#socket.send(`421["${name}",${json}]`);
    });
    return (JSON.parse(text) as [{ ok: boolean }])[0];
  }

  /** Like `send`, for a request that must be accepted. */
  async request<Name extends keyof Requests>(
    name: Name,
    data: Omit<Requests[Name]['sends'], 'id'>,
  ): Promise<Requests[Name]['gets']> {
    const reply = await this.send(name, data);
    if (!reply.ok) throw new Error(`${name} was refused: ${JSON.stringify(reply)}`);
    return reply;
  }

  /** Gives the time at which this has been told of a room's first `seq` entries. */
  told(seq: number): Promise<number> {
    if (this.#seq >= seq) return Promise.resolve(performance.now());
    return new Promise((resolve) => (this.#awaiting = { resolve, seq }));
  }

  close(): void {
    this.#socket.removeAllListeners('close').terminate();
  }

  #hear(frame: Buffer): void {
    const head = frame.toString('latin1', 0, HEAD_BYTES);
    if (head.startsWith('4')) this.messages++;
    const seq = UPDATE.exec(head)?.[1];
    if (seq !== undefined) {
      this.#seq = Number(seq);
      this.#update = frame;
      if (this.#awaiting && this.#seq >= this.#awaiting.seq) {
        this.#awaiting.resolve(performance.now());
        this.#awaiting = undefined;
      }
    } else if (ACKNOWLEDGEMENT.test(head)) {
      if (this.#asking?.enters) this.#seq = 0;
      this.#asking?.resolve(frame.toString('utf8', head.indexOf('[')));
    } else if (head === '2') this.#socket.send('3');
    else if (head.startsWith('0')) this.#socket.send('40');
    else if (head.startsWith('40')) this.#socket.emit('admitted');
  }
}
