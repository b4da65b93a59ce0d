import type { QuizSnapshot } from '@worldcraft/core/quiz';
import { InputEnded } from '../../terminal/inbox.ts';
import { refusal } from './client.ts';
import { readQuizCommand } from './commands.ts';
import { isOver, turnOf } from './moments.ts';
import { respond, type Response } from './respond.ts';
import type { QuizStay } from './stay.ts';

/** Tells a quiz line by line, in words or in JSON, and reads what is typed. */
export interface Teller {
  follow(snapshot: QuizSnapshot): void;
  /** Says that this seat has something to decide, and reads a line unless that passes first. */
  takeTurn(isWanted: () => boolean): Promise<string | undefined>;
  /** Waits while there is nothing to decide, unless a line is to be obeyed meanwhile. */
  wait(isWanted: () => boolean): Promise<string | undefined>;
  tell(response: Exclude<Response, 'done' | 'menu' | 'quit'>): void;
  finish(): void;
}

/** A script would wait for ever to be readmitted. */
function isShutOut({ view }: QuizSnapshot): boolean {
  return view?.removed === true && !process.stdin.isTTY;
}

function goesOn(snapshot: QuizSnapshot): boolean {
  return !snapshot.closed && !isOver(snapshot) && !isShutOut(snapshot);
}

/** Whether a line was the host's `next`, for a phase that had just ended by itself. */
function cameLate(stay: QuizStay, line: string, response: Response): boolean {
  const isLate = typeof response === 'object' && 'code' in response && response.code === 'late';
  return isLate && readQuizCommand(stay, line.trim() || 'next')?.name === 'next';
}

/** Pupils need this program for as long as their homework is open, with or without its input. */
async function serveOn(stay: QuizStay, error: unknown): Promise<undefined> {
  const isNeeded = stay.host && stay.server?.isOwn && stay.snapshot.info?.way === 'homework';
  if (!(error instanceof InputEnded && isNeeded) || process.stdin.isTTY) throw error;
  await stay.until(isOver);
  return undefined;
}

/** Plays a quiz with a line for each decision. Resolves to nothing at its end. */
export async function playByLine(
  stay: QuizStay,
  teller: Teller,
): Promise<'menu' | 'quit' | undefined> {
  const { app } = stay;
  /** What happens while a line is obeyed is told after what came of that line. */
  let backlog: QuizSnapshot[] | undefined;
  /** A `next` that was piped in advance and came late. It is kept for the turn after. */
  let held: string | undefined;
  teller.follow(stay.snapshot);
  const stop = stay.subscribe((snapshot) => {
    if (backlog) backlog.push(snapshot);
    else teller.follow(snapshot);
    app.reader.nudge();
  });

  try {
    for (;;) {
      const { snapshot } = stay;
      if (isOver(snapshot)) break;
      if (snapshot.closed) throw refusal(app, snapshot.closed);
      if (isShutOut(snapshot)) throw refusal(app, { code: 'removed', params: {} });
      const turn = turnOf(snapshot);
      const isWanted = (): boolean =>
        held === undefined && turnOf(stay.snapshot) === turn && goesOn(stay.snapshot);
      const isAhead = held !== undefined || (app.reader.hasLine && !process.stdin.isTTY);
      const read = turn === undefined ? teller.wait(isWanted) : teller.takeTurn(isWanted);
      const line = (await read.catch((error: unknown) => serveOn(stay, error))) ?? held;
      if (line === undefined) continue;

      backlog = [];
      const response = await respond(stay, line, snapshot.decision);
      if (response === 'menu' || response === 'quit') return response;
      const isLate = cameLate(stay, line, response);
      held = isLate && isAhead ? line : undefined;
      if (response !== 'done' && !isLate) teller.tell(response);
      for (const each of [...backlog, stay.snapshot]) teller.follow(each);
      backlog = undefined;
    }
    await stay.keepMarks();
    teller.finish();
    return undefined;
  } finally {
    stop();
  }
}
