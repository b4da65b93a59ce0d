import { expect, test } from 'vitest';
import { SetUpForm } from './form.ts';

const ANA = { kind: 'guest', id: 'ana', alias: 'Ana' } as const;
const PETS = {
  id: 'pets',
  name: 'Pets',
  kind: 'words',
  items: [
    { word: 'cat', category: 'Furry' },
    { word: 'goldfish', category: 'Wet' },
  ],
} as const;

const form = new SetUpForm('hangman', [ANA], [PETS]);
const values = (changes: object) => ({ ...form.initialValues(), ...changes });

test('asks for a difficulty only against the computer, and offers only packs that suit', () => {
  expect(Object.keys(form.fields(values({}))).slice(0, 3)).toEqual(['vs', 'difficulty', 'pack']);
  expect(form.fields(values({ vs: 'ana' }))).not.toHaveProperty('difficulty');
  const trivia = new SetUpForm('trivia', [ANA], [PETS]);
  expect(Object.keys(trivia.fields(trivia.initialValues()))[0]).toBe('category');
});

test('turns its values into a request', () => {
  const request = form.request(values({ pack: 'pets', packCategory: ['Wet', 'Gone'] }));
  expect(request).toMatchObject({ rival: 'computer', pack: PETS, packCategories: ['Wet'] });
  expect(request.options).not.toHaveProperty('vs');
  expect(form.request(values({ vs: 'ana' })).rival).toBe(ANA);
  expect(form.request(values({ vs: 'removed' })).rival).toBe('human');
});

test.for([
  [{ pack: 'pets', practice: true }, undefined],
  [{ vs: 'human', role: 'setter' }, undefined],
  [{ pack: 'pets', vs: 'human' }, 'Two people do not use a pack: one of them sets the word.'],
  [{ practice: true, vs: 'ana' }, 'Practice is for one person.'],
  [{ pack: 'pets', role: 'setter' }, 'With a pack you guess the words, and do not set them.'],
  [{ practice: true, role: 'setter' }, 'In practice you guess the words, and do not set them.'],
] as const)('%o has the conflict %s', ([changes, reason]) => {
  expect(form.conflict(values(changes))?.en).toBe(reason);
});
