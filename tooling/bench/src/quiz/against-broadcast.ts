// The server against a bare broadcast. They take turns, so that a busy machine slows them alike.
import { median, percentile, printRequired, printRow } from '../report.ts';
import type { Served } from '../rooms/processes.ts';
import { Lesson, type Tempo, type Waits } from './lesson.ts';

const MOST_MESSAGES = 6;
const MOST_RATIO = 3;
/** An answer is acknowledged only once it is on disk, and one that comes alone pays for a whole flush. */
const MOST_SPARSE_RATIO = 6;
export const MOST_DELIVERY_MS = 250;
/** The largest class of which that is required. */
const PROMPT_CLASS = 300;

/** A class's size, how it answers, and how many questions each side is given in how many turns. */
export interface Trial extends Tempo {
  readonly pupils: number;
  readonly turns: number;
  readonly questionsInTurn: number;
  /** Whether most answers have a flush to themselves. */
  readonly isSparse?: boolean;
}

class Side {
  readonly lesson: Lesson;
  readonly waits: Waits[] = [];
  processorMs = 0;
  readonly #served: Served;
  readonly #messagesBefore: number;

  constructor(served: Served, lesson: Lesson) {
    this.#served = served;
    this.lesson = lesson;
    this.#messagesBefore = lesson.messages;
  }

  static async open(served: Served, { pupils }: Trial): Promise<Side> {
    const lesson = await Lesson.open(served.port, pupils);
    // What is left of the joining is then not counted.
    await lesson.ask({ answering: 0, looking: 0 });
    return new Side(served, lesson);
  }

  get messages(): number {
    return (this.lesson.messages - this.#messagesBefore) / this.waits.length;
  }

  get deliveries(): number[] {
    return this.waits.map(({ delivery }) => delivery);
  }

  async takeTurn(trial: Trial): Promise<void> {
    const before = await this.#served.usage();
    for (let asked = 0; asked < trial.questionsInTurn; asked++)
      this.waits.push(await this.lesson.ask(trial));
    this.processorMs += (await this.#served.usage()).processorMs - before.processorMs;
  }
}

function print({ pupils, answering, isSparse }: Trial, server: Side, bare: Side): void {
  const row = (label: string, figure: (side: Side) => number): void => {
    printRow(label, figure(server).toFixed(1), figure(bare).toFixed(1));
  };
  const limit = (label: string, measured: number, most: number): void => {
    printRequired(label, measured.toFixed(2), `≤ ${most}`, measured <= most);
  };
  const manner = answering === 0 ? 'at once' : `within ${answering / 1000} s`;
  printRow(`${pupils} pupils who answer ${manner}, ${server.waits.length} times`, 'server', 'bare');
  row('All join at once (ms)', ({ lesson }) => lesson.joining);
  row('Processor time for a question (ms)', (side) => side.processorMs / side.waits.length);
  row('Until the last pupil has the question: p50 (ms)', (side) => median(side.deliveries));
  row("To an answer's acknowledgement: p99 (ms)", ({ waits }) =>
    percentile(
      waits.flatMap(({ answers }) => answers),
      0.99,
    ),
  );
  limit('Messages to and from a pupil, for a question', server.messages, MOST_MESSAGES);
  const ratio = server.processorMs / bare.processorMs;
  limit("Processor time, against the bare one's", ratio, isSparse ? MOST_SPARSE_RATIO : MOST_RATIO);
  const slowest = Math.max(...server.deliveries);
  if (pupils <= PROMPT_CLASS)
    limit('The slowest question to reach all (ms)', slowest, MOST_DELIVERY_MS);
  process.stdout.write('\n');
}

export async function compare(server: Served, bare: Served, trial: Trial): Promise<void> {
  const sides = [await Side.open(server, trial), await Side.open(bare, trial)] as const;
  for (let turn = 0; turn < trial.turns; turn++)
    for (const side of sides) await side.takeTurn(trial);
  for (const { lesson } of sides) lesson.close();
  print(trial, ...sides);
}
