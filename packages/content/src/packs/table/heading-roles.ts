// A heading's role can depend on those beside it. Each step here settles one such doubt.
import { type NamedRole, optionLabel, roleNamed } from './heading-names.ts';
import { Roles } from './roles.ts';
import type { Cells, KnownRoles } from './types.ts';

type Step = (roles: Roles<NamedRole>, headings: Cells) => void;

const ONE_OF_EACH = [
  'category',
  'difficulty',
  'explanation',
  'type',
  'seconds',
  'points',
  'clue',
] as const;

/** A lone letter or number is a heading only beside another. In a row of questions, it is a key. */
const settleLoneSigns: Step = (roles, headings) => {
  const letters = roles.of('option').filter((column) => /^[a-h]$/i.test(headings[column] ?? ''));
  const digits = roles.of('option').filter((column) => /^\d$/.test(headings[column] ?? ''));
  const [letter = 0, another] = letters;
  if (another === undefined && !/^[qp]$/i.test(headings[letter - 1] ?? ''))
    roles.give(letters, undefined);
  const countUp = digits.every(
    (at, place) => headings[at] === `${place + 1}` && at - place === digits[0],
  );
  if (digits.length < 2 || !countUp) roles.give(digits, undefined);
};

/** In "A, B, C, D, Answer 1, Answer 2", the second series names the right ones. */
const settleSeries: Step = (roles, headings) => {
  const labels = headings.map((heading, column) =>
    roles.list[column] === 'option' ? optionLabel(heading) : undefined,
  );
  const numbered = roles.of('option').filter((column) => !labels[column]?.isLetter);
  if (roles.of('option').length - numbered.length > 1)
    roles.give(numbered, roles.has('key') ? undefined : 'key');
  const places = roles.of('option').map((column) => labels[column]?.place);
  const repeated = roles.of('option').filter((_, index) => places.indexOf(places[index]) < index);
  roles.give(repeated, undefined);
};

/** A plain "Answer" is the key, unless another column is. */
const settleAnswers: Step = (roles, headings) => {
  // In "Q, A", the second is no option.
  if (roles.of('option').length === 1 && !roles.has('key') && !roles.has('answer'))
    roles.give(roles.of('option'), 'answer');
  const answers = roles.of('answer');
  const isLone = answers.length === 1;
  const hasOptions = roles.of('option').length > 1 || roles.has('options') || roles.has('wrong');
  if (hasOptions) roles.give(answers, roles.has('key') ? undefined : 'key');
  else if (isLone && !roles.has('key')) roles.give(answers, 'key');
  else if (isLone && /s$/i.test(headings[answers[0] ?? 0] ?? '')) roles.give(answers, 'options');
  else roles.give(answers, 'option');
};

/** In "Right answer, Answer 2, Answer 3", the right one is the first of the series. */
const settleRightAndWrong: Step = (roles, headings) => {
  const options = roles.of('option');
  const lacksFirst = options.every((at) => (optionLabel(headings[at] ?? '')?.place ?? 0) > 0);
  if (roles.has('key') && lacksFirst) roles.give(options, 'wrong');
  if (roles.of('option').length > 1) roles.give(roles.of('wrong'), undefined);
  if (!roles.has('wrong')) return;
  // One that stands far from the first is something else, such as a count of right answers.
  const keys = roles.of('key');
  const rights = keys.filter((column, index) => column === (keys[0] ?? 0) + index);
  roles.give(keys, undefined);
  roles.give(rights, 'right');
};

/** Of the columns with one name, the first counts. But beside "Question text", "Question" is its number. */
const settleRepeats: Step = (roles, headings) => {
  const questions = roles.of('question');
  const worded = questions.find((column) => /text|enunciado/i.test(headings[column] ?? ''));
  roles.give(questions, undefined);
  roles.give(worded ?? questions[0], 'question');
  for (const role of ONE_OF_EACH) roles.give(roles.of(role).slice(1), undefined);
  if (roles.has('question')) roles.give([...roles.of('word'), ...roles.of('clue')], undefined);
};

/** In "Clue, Answer", the answer is a word. */
const settleWord: Step = (roles) => {
  const others = ['question', 'word', 'option', 'options'] as const;
  if (roles.has('clue') && !others.some((role) => roles.has(role)))
    roles.give(roles.of('key')[0], 'word');
};

const STEPS = [
  settleLoneSigns,
  settleSeries,
  settleAnswers,
  settleRightAndWrong,
  settleRepeats,
  settleWord,
];

/** The role that each heading names, judged beside the others. */
export function rolesNamed(headings: Cells): KnownRoles {
  const roles = new Roles(headings.map(roleNamed));
  for (const step of STEPS) step(roles, headings);
  return roles.list.map((role) => (role === 'answer' || role === 'other' ? undefined : role));
}
