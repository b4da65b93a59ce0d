import { explainer, type Language } from '../kit/messages.ts';
import type { Problem } from '../kit/result.ts';
import { matchMessages } from '../match/messages.ts';
import { explainServerProblem } from './explain-server.ts';
import { problemMessages } from './problem-messages.ts';
import type { OnlineProblem } from './problems.ts';

export function isOnlineProblem(problem: Problem): problem is OnlineProblem {
  return Object.hasOwn(problemMessages.en.problems, problem.code);
}

/** Any refusal by `Online` or an `OnlineRoom`, in words. A `Narrator` explains those of a move. */
export function explainOnlineProblem(problem: Problem, language: Language): string {
  const { problems } = problemMessages[language];
  if (problem.code === 'late') return matchMessages[language].problems.late({});
  return isOnlineProblem(problem)
    ? explainer(problems)(problem)
    : explainServerProblem(problem, language);
}
