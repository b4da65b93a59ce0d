import type { Localised } from './messages.ts';

const en = {
  difficulty: 'Difficulty',
  difficulties: { easy: 'Easy', normal: 'Normal', master: 'Master' },
  rival: 'Rival',
  rivals: { computer: 'The computer', human: 'Another person' },
  first: 'Who starts',
  starters: { me: 'Me', rival: 'My rival', random: 'At random' },
  role: 'Your role',
  roles: { guesser: 'Guess', setter: 'Set the secret' },
  categories: 'Categories',
  practice: 'Practice',
  practiceOn: 'Go through the whole pack or category, then the misses again',
  against: 'Their rival',
};

const es: typeof en = {
  difficulty: 'Dificultad',
  difficulties: { easy: 'Fácil', normal: 'Normal', master: 'Maestro' },
  rival: 'Rival',
  rivals: { computer: 'La máquina', human: 'Otra persona' },
  first: 'Quién empieza',
  starters: { me: 'Yo', rival: 'Mi rival', random: 'Al azar' },
  role: 'Tu papel',
  roles: { guesser: 'Adivinar', setter: 'Poner el secreto' },
  categories: 'Categorías',
  practice: 'Práctica',
  practiceOn: 'Recorre todo el paquete o la categoría, y luego repasa los fallos',
  against: 'Su rival',
};

export const optionMessages: Localised<typeof en> = { es, en };
