// What a snapshot of a quiz means for whoever is at this terminal.
import type { AskedQuestion, QuizSnapshot, QuizView } from '@worldcraft/core/quiz';

type Team = NonNullable<QuizView['teams']>[number];

export function isHost({ seat }: QuizSnapshot): boolean {
  return seat === 0;
}

export function isOver({ view }: QuizSnapshot): boolean {
  return view?.phase === 'over';
}

/** What is on show. It changes when there is something new to read. */
export function sceneOf({ view }: QuizSnapshot): string {
  return [view?.phase, view?.number, view?.removed].join();
}

/** The question that this seat has yet to answer, and can answer now. */
export function ownQuestion({ view, decision, sending }: QuizSnapshot): AskedQuestion | undefined {
  const isOpen = view?.phase === 'question' && view.paused !== 'host' && decision !== null;
  if (!isOpen || view.given !== null || sending !== null) return undefined;
  return view.question ?? undefined;
}

/** On one screen, the first team whose answer has yet to be entered. */
export function nextTeam({ view }: QuizSnapshot): Team | undefined {
  return view?.phase === 'question' ? view.teams?.find(({ given }) => given === null) : undefined;
}

/** Names what this seat has to decide, if anything. The host of homework always has the controls. */
export function turnOf(snapshot: QuizSnapshot): number | 'homework' | undefined {
  const { decision, closed } = snapshot;
  if (closed || isOver(snapshot)) return undefined;
  if (isHost(snapshot)) return decision ?? 'homework';
  return (ownQuestion(snapshot) && decision) ?? undefined;
}
