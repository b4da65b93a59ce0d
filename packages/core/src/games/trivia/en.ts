import { at } from '../../kit/lists.ts';
import { explainer } from '../../kit/messages.ts';
import type { GameTexts } from '../../kit/module.ts';
import { misses } from './misses.ts';
import { answerLetter } from './notation.ts';
import type { TriviaTypes } from './types.ts';

export const en: GameTexts<TriviaTypes> = {
  rules: [
    'Each question has four options, and one of them is right. Ten right in a row wins; one wrong answer ends the game.',
    'Questions come from eight categories, all mixed unless you choose some, and get harder as you go. None repeats until you have seen them all.',
    'You can set a time limit for each question. Running out of time is a wrong answer.',
    'Practice goes through a whole category or pack without ending at a miss, then offers the misses again.',
  ],
  notation: 'Type the letter of an option, or its text.',
  prompt: ({ answers }) => `Choose your answer (A-${answerLetter(answers.length - 1)}).`,
  gestures: () => ({ arrow: 'choose', confirm: 'answer' }),
  explain: explainer<TriviaTypes['problem']>({
    'hint-used': () => 'You have used your fifty-fifty in this game.',
    'two-options': () =>
      'This question has only two options, so keep your fifty-fifty for another.',
    'option-struck': () => 'The fifty-fifty struck that option out. Choose one of the other two.',
    'not-an-option': ({ last }) => `That is not an option. Type a letter from A to ${last}.`,
  }),
  narrate({ answered, run, total, done, practice }) {
    const { chosen, correct, answers, explanation } = at(answered, -1);
    const verdict = chosen === correct ? 'Right!' : chosen === null ? 'Time is up.' : 'Wrong.';
    const answer = `The answer is ${answerLetter(correct)}: ${at(answers, correct)}.`;
    const tally = practice ? `Right: ${run} of ${done}.` : `Run: ${run} of ${total}.`;
    return [verdict, answer, explanation, tally].filter(Boolean).join(' ');
  },
  misses,
  epilogue: ({ run, total }) => `You got ${run} of ${total} right.`,
};
