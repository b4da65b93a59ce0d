import type { Localised } from '../../kit/messages.ts';

const en = {
  name: 'Hangman',
  tagline: 'Find the word, letter by letter',
  categories: {
    animals: 'Animals',
    food: 'Food',
    produce: 'Fruit and vegetables',
    body: 'Body',
    clothes: 'Clothes',
    home: 'Home',
    school: 'School',
    nature: 'Nature',
    sports: 'Sports',
    jobs: 'Jobs',
    transport: 'Transport',
    music: 'Music',
    space: 'Space',
    town: 'Town',
    countries: 'Countries',
    technology: 'Technology',
  },
  wordLang: "The word's language",
  wordLangs: { auto: "The menu's", es: 'Spanish', en: 'English' },
  setterInPractice: 'In practice you guess the words, and do not set them.',
};

const es: typeof en = {
  name: 'Ahorcado',
  tagline: 'Descubre la palabra letra a letra',
  categories: {
    animals: 'Animales',
    food: 'Comida',
    produce: 'Frutas y verduras',
    body: 'Cuerpo',
    clothes: 'Ropa',
    home: 'Casa',
    school: 'Escuela',
    nature: 'Naturaleza',
    sports: 'Deportes',
    jobs: 'Profesiones',
    transport: 'Transporte',
    music: 'Música',
    space: 'Espacio',
    town: 'Ciudad',
    countries: 'Países',
    technology: 'Tecnología',
  },
  wordLang: 'Idioma de la palabra',
  wordLangs: { auto: 'El del menú', es: 'Español', en: 'Inglés' },
  setterInPractice: 'En la práctica te toca adivinar, no poner la palabra.',
};

export const listingMessages: Localised<typeof en> = { es, en };
