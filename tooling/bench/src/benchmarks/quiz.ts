// One class at a time on SQLite, with its load in another process.
import { compare, type Trial } from '../quiz/against-broadcast.ts';
import { Lesson, type Phases } from '../quiz/lesson.ts';
import { scratchFolder, Served, startNode } from '../rooms/processes.ts';

const AT_ONCE = { answering: 0, looking: 20 };
const WARM_UP = { pupils: 100, questions: 60 };
const TRIALS: readonly Trial[] = [
  { pupils: 30, turns: 10, questionsInTurn: 10, ...AT_ONCE },
  { pupils: 30, turns: 5, questionsInTurn: 3, ...AT_ONCE, answering: 1000 },
  { pupils: 30, turns: 3, questionsInTurn: 1, ...AT_ONCE, answering: 6000, isSparse: true },
  { pupils: 300, turns: 6, questionsInTurn: 5, ...AT_ONCE },
  { pupils: 300, turns: 3, questionsInTurn: 2, ...AT_ONCE, answering: 2000 },
  { pupils: 2000, turns: 4, questionsInTurn: 2, ...AT_ONCE },
  { pupils: 2000, turns: 3, questionsInTurn: 1, ...AT_ONCE, answering: 4000 },
];

/** Gives the compiler time to settle. */
async function warmUp({ port }: Served): Promise<Phases> {
  const lesson = await Lesson.open(port, WARM_UP.pupils);
  for (let asked = 0; asked < WARM_UP.questions; asked++)
    await lesson.ask({ answering: 30, looking: 0 });
  lesson.close();
  return lesson.phases;
}

const server = await startNode({ data: scratchFolder() });
const bare = await Served.start('../quiz/broadcast-process.js', await warmUp(server));
await warmUp(bare);
for (const trial of TRIALS) await compare(server, bare, trial);
for (const served of [server, bare]) await served.kill();
