import { setTimeout as sleep } from 'node:timers/promises';
import { type Random, seededRandom } from '@worldcraft/core';
import { Connection } from '../rooms/connection.ts';

/** More connections at once would overflow a server's queue of them. */
const CONNECTING_AT_ONCE = 100;
const QUESTIONS = Array.from({ length: 200 }, (_, index) => ({
  type: 'choice',
  question: `Which of these rivers flows through the most countries on its way to the sea? (${index})`,
  answers: ['The Danube', 'The Amazon', 'The Mississippi', 'The Yangtze'],
  correct: 0,
  explanation:
    'The Danube passes through ten countries between the Black Forest and the Black Sea.',
}));

/** How long a class takes, in milliseconds. */
export interface Tempo {
  /** Each pupil answers at a random moment of this. */
  readonly answering: number;
  /** At the reveal, and again at the standings. */
  readonly looking: number;
}

/** What a pupil is sent in each phase of a question. */
export type Phases = Record<'question' | 'reveal' | 'standings', object>;

/** The waits of one question, in milliseconds. */
export interface Waits {
  /** From the host's press until the last pupil has the question. */
  readonly delivery: number;
  /** From each answer to its acknowledgement. */
  readonly answers: readonly number[];
}

async function connect(port: number, count: number): Promise<Connection[]> {
  const connections: Connection[] = [];
  while (connections.length < count) {
    const length = Math.min(CONNECTING_AT_ONCE, count - connections.length);
    connections.push(...(await Promise.all(Array.from({ length }, () => Connection.open(port)))));
  }
  return connections;
}

/** The load: a host and a class, in a live quiz with standings after each question. */
export class Lesson {
  /** How long the class took to join, all at once, in milliseconds. */
  joining = 0;
  /** As the first pupil last saw them. */
  readonly phases: Phases = { question: {}, reveal: {}, standings: {} };
  readonly #host: Connection;
  readonly #pupils: readonly Connection[];
  readonly #random: Random;
  /** The room's entries and phases so far, counted here so that no update need be parsed. */
  #seq: number;
  #decision = 0;

  private constructor(host: Connection, pupils: readonly Connection[], seed: string) {
    this.#host = host;
    this.#pupils = pupils;
    this.#random = seededRandom(seed);
    this.#seq = 1 + pupils.length;
  }

  static async open(port: number, size: number, seed = 'lesson'): Promise<Lesson> {
    const [host, pupils] = [await Connection.open(port), await connect(port, size)];
    const lesson = new Lesson(host, pupils, seed);
    const options = { seconds: 60, scoring: 'speed', shuffle: false };
    const quiz = { protocol: 1, kind: 'quiz', language: 'en', questions: QUESTIONS, options };
    const { code } = (await host.send('create', quiz)) as { code?: string };
    if (code === undefined) throw new Error('The quiz was refused');
    const start = performance.now();
    await Promise.all(
      pupils.map((pupil, index) =>
        pupil.request('join', { protocol: 1, code, name: `Pupil ${index}` }),
      ),
    );
    lesson.joining = performance.now() - start;
    return lesson;
  }

  /** Sent and received so far by the pupil with the most, acknowledgements included. */
  get messages(): number {
    return Math.max(...this.#pupils.map(({ messages }) => messages));
  }

  /** Plays one question, from the host's press to its standings. */
  async ask({ answering, looking }: Tempo): Promise<Waits> {
    const pressed = performance.now();
    const delivery = (await this.#next('question')) - pressed;
    const answers = await Promise.all(this.#pupils.map((pupil) => this.#answer(pupil, answering)));
    this.#seq += answers.length;
    await this.#reach('reveal');
    await sleep(looking);
    await this.#next('standings');
    await sleep(looking);
    return { delivery, answers };
  }

  close(): void {
    for (const connection of [this.#host, ...this.#pupils]) connection.close();
  }

  async #answer(pupil: Connection, within: number): Promise<number> {
    const action = { kind: 'move', move: this.#random.pick(['A', 'A', 'B', 'C', 'D']) } as const;
    if (within > 0) await sleep(this.#random.next() * within);
    const sent = performance.now();
    await pupil.request('act', { decision: this.#decision, action });
    return performance.now() - sent;
  }

  async #next(phase: keyof Phases): Promise<number> {
    const reply = this.#host.send('act', { decision: this.#decision, action: { kind: 'next' } });
    this.#seq++;
    const reached = this.#reach(phase);
    if (!(await reply).ok) throw new Error(`The ${phase} was refused`);
    return reached;
  }

  /** Gives the time at which the last pupil was told of a phase. */
  async #reach(phase: keyof Phases): Promise<number> {
    this.#decision++;
    const times = await Promise.all(this.#pupils.map((pupil) => pupil.told(this.#seq)));
    this.phases[phase] = this.#pupils[0]?.update ?? {};
    return Math.max(...times);
  }
}
