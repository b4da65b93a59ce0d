import { explainer, type Language } from '../kit/messages.ts';
import type { Problem } from '../kit/result.ts';
import { explainOnlineProblem } from '../online/explain.ts';
import { answerMessages } from '../questions/messages.ts';
import type { AnswerProblem } from '../questions/notation.ts';
import { explainPupilProblem } from './explain-pupil.ts';
import { quizProblemMessages, type WordedProblem } from './problem-messages.ts';

/** Any refusal to a quiz's host or pupil, in words. */
export function explainQuizProblem(problem: Problem, language: Language): string {
  const { problems, fields } = quizProblemMessages[language];
  const answers = answerMessages[language].problems;
  if (Object.hasOwn(problems, problem.code)) return explainer(problems)(problem as WordedProblem);
  if (Object.hasOwn(answers, problem.code)) return explainer(answers)(problem as AnswerProblem);
  const field = 'field' in problem.params ? String(problem.params.field) : '';
  const worded = Object.hasOwn(fields, field) ? fields[field] : undefined;
  return worded ?? explainPupilProblem(problem, language, explainOnlineProblem);
}
