import {
  categoryName,
  categoryOption,
  practiceOption,
  ROLE_LABEL,
  ROLES,
} from '../../kit/common-options.ts';
import type { Language } from '../../kit/messages.ts';
import type { Listing } from '../../kit/module.ts';
import type { HangmanTypes } from './types.ts';

const category = categoryOption({
  animals: { es: 'Animales', en: 'Animals' },
  food: { es: 'Comida', en: 'Food' },
  produce: { es: 'Frutas y verduras', en: 'Fruit and vegetables' },
  body: { es: 'Cuerpo', en: 'Body' },
  clothes: { es: 'Ropa', en: 'Clothes' },
  home: { es: 'Casa', en: 'Home' },
  school: { es: 'Escuela', en: 'School' },
  nature: { es: 'Naturaleza', en: 'Nature' },
  sports: { es: 'Deportes', en: 'Sports' },
  jobs: { es: 'Profesiones', en: 'Jobs' },
  transport: { es: 'Transporte', en: 'Transport' },
  music: { es: 'Música', en: 'Music' },
  space: { es: 'Espacio', en: 'Space' },
  town: { es: 'Ciudad', en: 'Town' },
  countries: { es: 'Países', en: 'Countries' },
  technology: { es: 'Tecnología', en: 'Technology' },
});

export const listing: Listing<HangmanTypes['options']> = {
  name: { es: 'Ahorcado', en: 'Hangman' },
  tagline: { es: 'Descubre la palabra letra a letra', en: 'Find the word, letter by letter' },
  aliases: ['ahorcado'],
  seats: 2,
  takes: 'words',
  options: {
    fields: {
      role: { kind: 'choice', label: ROLE_LABEL, initial: 'guesser', choices: ROLES },
      category,
      wordLang: {
        kind: 'choice',
        label: { es: 'Idioma de la palabra', en: "The word's language" },
        initial: 'auto',
        choices: {
          auto: { es: 'El del menú', en: "The menu's" },
          es: { es: 'Español', en: 'Spanish' },
          en: { es: 'Inglés', en: 'English' },
        },
      },
      practice: practiceOption,
    },
    conflict: ({ practice, role }) =>
      practice && role === 'setter'
        ? {
            es: 'En la práctica te toca adivinar, no poner la palabra.',
            en: 'In practice you guess the words, and do not set them.',
          }
        : undefined,
  },
};

/** What a category of words is called in a language. */
export function wordCategoryName(id: string, language: Language): string {
  return categoryName(category, id, language);
}
