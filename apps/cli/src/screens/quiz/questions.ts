import { content } from '@worldcraft/content';
import { BUILT_IN_PACKS, fold, type Pack, rejoinCategories } from '@worldcraft/core';
import { questionCategoryName } from '@worldcraft/core/games/trivia';
import { questionFromPack, shuffleAnswers } from '@worldcraft/core/questions';
import {
  BUILT_IN_LENGTH,
  chooseQuestions,
  languageOfWords,
  MOST_QUESTIONS,
  type NewQuiz,
} from '@worldcraft/core/quiz';
import type { App } from '../../app.ts';
import { packMessages } from '../../messages/pack-messages.ts';
import { quizCommandMessages } from '../../messages/quiz-command-messages.ts';
import { readGameFlags } from '../../ui/flags.ts';
import { openPack } from '../packs/source.ts';
import { noteGuesses, type PackFlags, partOf, whyUnplayable } from '../packs/to-play.ts';

/** Which questions a quiz asks. */
export interface Selection extends PackFlags {
  readonly length?: number;
  readonly shuffle?: boolean;
}

/** The built-in categories go by their ids and by their names in either language. */
function builtInCategories(app: App, category: readonly string[]): string[] {
  const ids = readGameFlags(app, 'trivia', { category }).category as readonly string[];
  return ids.map((id) => questionCategoryName(id, app.language));
}

function warnOfUnasked(app: App, { kind, items }: Pack, length: number | undefined): void {
  const unclued = kind === 'words' ? items.filter(({ clue }) => !clue).length : 0;
  if (unclued > 0) app.warn(packMessages[app.language].withoutClues(unclued));
  if (length === undefined && items.length - unclued > MOST_QUESTIONS)
    app.warn(quizCommandMessages[app.language].notices.tooMany(MOST_QUESTIONS));
}

/** The questions of a pack, a file or a link, or else built-in ones. A list of words is asked by its clues. */
export async function questionsFor(app: App, selection: Selection): Promise<NewQuiz> {
  const { pack: typed = BUILT_IN_PACKS.questions, category = [], dictation, shuffle } = selection;
  const opened = await openPack(app, typed, selection);
  const { pack, report } = opened;
  const isBuiltIn = !report && fold(typed) === BUILT_IN_PACKS.questions;
  const categories = isBuiltIn
    ? builtInCategories(app, category)
    : rejoinCategories(pack, category);
  const part = partOf(app, pack, categories);
  // Polls alone make a quiz, though no game for one.
  const isSound = part.kind === 'questions' && part.items.length > 0 && !dictation;
  const refusal =
    !isSound && whyUnplayable(app, part, pack.kind === 'words' || dictation ? 'clues' : undefined);
  if (refusal) throw refusal;
  noteGuesses(app, opened, typed);

  const { length = isBuiltIn ? BUILT_IN_LENGTH : undefined } = selection;
  warnOfUnasked(app, part, length);
  const ofWords = part.kind === 'words' ? await languageOfWords(part.items, content) : undefined;
  const language = ofWords ?? app.language;
  const questions = chooseQuestions(part, { length, shuffle, language }, app.random);
  if (!isBuiltIn) return { title: pack.name, language, questions, pictures: pack.pictures };
  return {
    title: categories.length === 1 ? categories[0] : '',
    language,
    // They are stored with the right answer first, which is no order to keep.
    questions: questions.map((item) => shuffleAnswers(questionFromPack(item), app.random)),
  };
}
