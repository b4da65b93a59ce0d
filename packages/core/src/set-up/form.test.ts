import { describe, expect, test } from 'vitest';
import type { StoredPack } from '../packs/pack.ts';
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

describe('trivia', () => {
  const notes = { difficulty: null, explanation: null };
  const poll = { type: 'poll', question: 'Tea?', answers: ['Yes', 'No'], ...notes } as const;
  const choice = { question: '2 + 2?', answers: ['4', '5'], correct: 0, ...notes };
  const packs: StoredPack[] = [
    PETS,
    {
      ...PETS,
      id: 'clued',
      name: 'Clued',
      items: [{ word: 'cat', category: 'Furry', clue: 'It purrs' }, PETS.items[1]],
    },
    { id: 'polls', name: 'Polls', kind: 'questions', items: [{ ...poll, category: null }] },
    { id: 'drafts', name: 'Drafts', kind: 'words', items: [] },
    {
      id: 'mixed',
      name: 'Mixed',
      kind: 'questions',
      items: [
        { ...poll, category: 'Tastes' },
        { ...choice, category: 'Sums' },
      ],
    },
  ];
  const mute = new SetUpForm('trivia', [], packs);
  const speaking = new SetUpForm('trivia', [], packs, undefined, { speaks: true });
  const chosen = (changes: object) => ({ ...mute.initialValues(), ...changes });
  const idsIn = (each: SetUpForm) => each.packs.map(({ id }) => id);

  test('offers only the packs in which a game finds something to play', () => {
    expect(idsIn(mute)).toEqual(['clued', 'mixed']);
    expect(idsIn(speaking)).toEqual(['pets', 'clued', 'mixed']);
    expect(idsIn(new SetUpForm('hangman', [], packs))).toEqual(['pets', 'clued']);
    expect(mute.fields(chosen({})).pack).toMatchObject({
      choices: { clued: { es: 'Clued (dictado)' }, mixed: { es: 'Mixed' } },
    });
  });

  test('dictates words by their clues, and aloud only where there is a voice', () => {
    const clued = chosen({ pack: 'clued' });
    expect(mute.fields(clued)).not.toHaveProperty('dictation');
    expect(mute.request(clued).dictation).toBe('clues');
    expect(speaking.fields(clued)).toHaveProperty('dictation');
    expect(speaking.request(clued).dictation).toBe('aloud');
    expect(speaking.request({ ...clued, dictation: 'clues' }).dictation).toBe('clues');
    expect(speaking.request(chosen({ pack: 'mixed' }))).not.toHaveProperty('dictation');
  });

  test.for([
    [{ pack: 'pets', dictation: 'clues' }, /has a clue/],
    [{ pack: 'clued', dictation: 'clues', packCategory: ['Wet'] }, /has a clue/],
    [{ pack: 'mixed', packCategory: ['Tastes'] }, /all polls/],
  ] as const)('%o leaves nothing to ask', ([changes, reason]) => {
    expect(speaking.conflict(chosen(changes))?.en).toMatch(reason);
  });

  test('asks for a level, a length and lives only where they change the game', () => {
    const asked = (changes: object) => Object.keys(mute.fields(chosen(changes))).join();
    expect(asked({})).toContain('level,length,lives');
    expect(asked({ practice: true })).toContain('level,seconds');
    expect(asked({ pack: 'mixed' })).toContain('packCategory,length,lives');
    expect(mute.request(chosen({ length: 20, lives: 0 })).options).toMatchObject({
      length: 20,
      lives: 0,
    });
    expect(mute.request(chosen({ lives: 3, practice: true })).options).not.toHaveProperty('lives');
  });
});
