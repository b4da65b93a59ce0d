import {
  categoryName,
  categoryOption,
  practiceOption,
  secondsOption,
} from '../../kit/common-options.ts';
import type { Language } from '../../kit/messages.ts';
import type { Listing } from '../../kit/module.ts';
import type { TriviaTypes } from './types.ts';

const category = categoryOption({
  general: { es: 'Cultura general', en: 'General culture' },
  history: { es: 'Historia', en: 'History' },
  entertainment: { es: 'Entretenimiento', en: 'Entertainment' },
  'current-affairs': { es: 'Actualidad', en: 'Current affairs' },
  science: { es: 'Ciencia', en: 'Science' },
  geography: { es: 'Geografía', en: 'Geography' },
  arts: { es: 'Arte y literatura', en: 'Art and literature' },
  sport: { es: 'Deporte', en: 'Sport' },
});

export const listing: Listing<TriviaTypes['options']> = {
  name: { es: 'Preguntados', en: 'Trivia' },
  tagline: { es: 'Acierta diez preguntas seguidas', en: 'Answer ten in a row' },
  aliases: ['preguntados'],
  seats: 1,
  takes: 'questions',
  options: {
    fields: {
      category,
      seconds: secondsOption({ es: 'Segundos por pregunta', en: 'Seconds per question' }),
      practice: practiceOption,
    },
  },
};

/** What a category of questions is called in a language. */
export function questionCategoryName(id: string, language: Language): string {
  return categoryName(category, id, language);
}
