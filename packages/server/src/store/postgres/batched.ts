import { setImmediate as nextTurn } from 'node:timers/promises';

const LARGEST_BATCH = 200;

/**
 * Makes one query of the calls that come together, with one query in hand at a time. However many
 * rooms wake at once, they take one connection. `ask` gives rows, each with its question's `place`
 * from 1, and a call gets its own.
 */
export function batched<Question, Row extends { readonly place: number }>(
  ask: (questions: Question[]) => Promise<Row[]>,
): (question: Question) => Promise<Row[]> {
  let open: { questions: Question[]; answers: Promise<Row[][]> } | undefined;
  let previous: Promise<unknown> = Promise.resolve();

  async function answer(questions: Question[]): Promise<Row[][]> {
    await previous;
    await nextTurn();
    if (open?.questions === questions) open = undefined;
    const answers = questions.map((): Row[] => []);
    for (const row of await ask(questions)) answers[row.place - 1]?.push(row);
    return answers;
  }

  return async (question) => {
    if (!open || open.questions.length === LARGEST_BATCH) {
      const questions: Question[] = [];
      open = { questions, answers: answer(questions) };
      previous = open.answers.catch(() => undefined);
    }
    const index = open.questions.push(question) - 1;
    return (await open.answers)[index] ?? [];
  };
}
