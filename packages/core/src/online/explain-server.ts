import { explainer, type Language } from '../kit/messages.ts';
import type { Problem } from '../kit/result.ts';
import { serverMessages, type ServerProblem } from './server-messages.ts';

/** A refusal on the way to a room of any kind, in words. It brings none of a match's with it. */
export function explainServerProblem(problem: Problem, language: Language): string {
  const { problems, unknown } = serverMessages[language];
  return Object.hasOwn(problems, problem.code)
    ? explainer(problems)(problem as ServerProblem)
    : unknown;
}
