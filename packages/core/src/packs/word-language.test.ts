import { expect, test } from 'vitest';
import type { Content } from '../kit/content.ts';
import { languageOfWords } from './word-language.ts';

const COMMON = {
  es: ['casa', 'perro', 'gato', 'mesa', 'hotel', 'animal', 'granada', 'helado', 'de'],
  en: ['house', 'dog', 'cat', 'table', 'hotel', 'animal', 'ice', 'cream', 'berlin'],
};
const content: Content = {
  questions: async () => [],
  words: async () => [],
  dictionary: async (language) => ({ common: () => COMMON[language], rare: () => [] }),
};

test.each([
  ['House,Dog,Cat', 'en'],
  ['casa,perro,gato', 'es'],
  ['ice cream', 'en'],
  ['house,dog,cat,table,piñata', 'en'],
  ['casa,perro,gato,mesa,dog', 'es'],
  ['Sevilla,Cádiz,Toledo,Bilbao,Lugo', 'es'],
  ['hotel,animal', undefined],
  ['casa,house,perro,dog', undefined],
  ['Roma,Oslo,Lima,Quito,Berlin', undefined],
])('the language of %s is %s', async (list, language) => {
  const items = list.split(',').map((word) => ({ word, category: null }));
  expect(await languageOfWords(items, content)).toBe(language);
});
