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
  level: 'Level',
  levels: { rising: 'Rising', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  length: 'Questions',
  lives: 'Lives',
  noLives: 'Play to the end',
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
  level: 'Nivel',
  levels: { rising: 'Creciente', easy: 'Fácil', medium: 'Medio', hard: 'Difícil' },
  length: 'Preguntas',
  lives: 'Vidas',
  noLives: 'Jugar hasta el final',
  seconds: 'Segundos por pregunta',
};

export const listingMessages: Localised<typeof en> = { es, en };
