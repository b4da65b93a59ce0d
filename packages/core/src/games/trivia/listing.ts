import {
  categoryName,
  categoryOption,
  practiceOption,
  secondsOption,
} from '../../kit/common-options.ts';
import { byKey, type Language } from '../../kit/messages.ts';
import type { Listing } from '../../kit/module.ts';
import { listingMessages } from './listing-messages.ts';
import type { TriviaTypes } from './types.ts';

const labels = byKey(listingMessages);

const category = categoryOption(labels.categories);

export const listing: Listing<TriviaTypes['options']> = {
  name: labels.name,
  tagline: labels.tagline,
  aliases: ['preguntados'],
  seats: 1,
  takes: 'questions',
  options: {
    fields: {
      category,
      seconds: secondsOption(labels.seconds),
      practice: practiceOption,
    },
  },
};

/** What a category of questions is called in a language. */
export function questionCategoryName(id: string, language: Language): string {
  return categoryName(category, id, language);
}
