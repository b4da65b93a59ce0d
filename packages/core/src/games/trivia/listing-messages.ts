import type { Localised } from '../../kit/messages.ts';

const en = {
  name: 'Trivia',
  tagline: 'Answer ten in a row',
  categories: {
    general: 'General culture',
    history: 'History',
    entertainment: 'Entertainment',
    'current-affairs': 'Current affairs',
    science: 'Science',
    geography: 'Geography',
    arts: 'Art and literature',
    sport: 'Sport',
  },
  seconds: 'Seconds per question',
};

const es: typeof en = {
  name: 'Preguntados',
  tagline: 'Acierta diez preguntas seguidas',
  categories: {
    general: 'Cultura general',
    history: 'Historia',
    entertainment: 'Entretenimiento',
    'current-affairs': 'Actualidad',
    science: 'Ciencia',
    geography: 'Geografía',
    arts: 'Arte y literatura',
    sport: 'Deporte',
  },
  seconds: 'Segundos por pregunta',
};

export const listingMessages: Localised<typeof en> = { es, en };
