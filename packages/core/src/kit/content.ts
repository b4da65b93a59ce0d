import type { Language } from './messages.ts';

/** A trivia question in one language. */
export interface Question {
  /** Stable, and the same in every language. */
  readonly id: string;
  readonly category: string;
  /** From 1, the easiest, to 3. */
  readonly difficulty: number;
  readonly question: string;
  /** Two to six options. */
  readonly answers: readonly string[];
  /** The index of the right answer. */
  readonly correct: number;
  readonly explanation: string;
}

/** A word for hangman. */
export interface Word {
  readonly word: string;
  /** The clue. It may be empty. */
  readonly category: string;
}

/**
 * The words of a language, in lower case, for the computer to guess with. They are not vetted, so
 * they must never be dealt or shown. Each list is asked for only when it is needed.
 */
export interface Dictionary {
  common(): readonly string[];
  /** Other words, less likely to be set. */
  rare(): readonly string[];
  /** Letters worked out beforehand, by pattern and sorted misses: `{ "_a__ eo": "s" }`. */
  readonly book?: Readonly<Record<string, string>>;
}

/** What the daily challenge deals from. It must never change, or so would the days gone by. */
export interface DailyStock {
  words(language: Language): Promise<readonly Word[]>;
  /** The easy, the middling and the hard ones. */
  questions(language: Language): Promise<readonly (readonly Question[])[]>;
}

/** Where questions and words come from. An empty list of categories asks for all of them. */
export interface Content {
  questions(language: Language, categories: readonly string[]): Promise<readonly Question[]>;
  words(language: Language, categories: readonly string[]): Promise<readonly Word[]>;
  /** Without one, the computer knows only `words`. */
  dictionary?(language: Language): Promise<Dictionary>;
  /** Only the daily challenge needs it. */
  daily?(): Promise<DailyStock>;
}

/** All that a practice goes through: its questions or its words, in no order yet. */
export interface Deck {
  readonly language: Language;
  readonly questions: readonly Question[];
  readonly words: readonly Word[];
}

/** A question as a person wrote it. What their file left out is `null`. */
export interface PackQuestion extends Pick<Question, 'question' | 'answers' | 'correct'> {
  readonly category: string | null;
  /** From 1, the easiest, to 3. */
  readonly difficulty: number | null;
  readonly explanation: string | null;
}

/** A hangman word as a person wrote it, with its clue if their file gave one. */
export interface PackWord {
  readonly word: string;
  readonly category: string | null;
}

/** Someone's own questions or words. */
export type PackItems =
  | { readonly kind: 'questions'; readonly items: readonly PackQuestion[] }
  | { readonly kind: 'words'; readonly items: readonly PackWord[] };
