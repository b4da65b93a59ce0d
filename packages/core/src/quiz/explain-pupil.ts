import { explainer, type Language } from '../kit/messages.ts';
import type { Problem } from '../kit/result.ts';
import { explainServerProblem } from '../online/explain-server.ts';
import { pupilMessages, type PupilProblem } from './pupil-messages.ts';

/** A refusal of a pupil's name, seat or answer, in words. `otherwise` words any other. */
export function explainPupilProblem(
  problem: Problem,
  language: Language,
  otherwise = explainServerProblem,
): string {
  const { problems, invalidName } = pupilMessages[language];
  if (Object.hasOwn(problems, problem.code)) return explainer(problems)(problem as PupilProblem);
  const isName = 'field' in problem.params && problem.params.field === 'name';
  return isName ? invalidName : otherwise(problem, language);
}
