import type { Content } from '@worldcraft/core';

async function load(): Promise<Required<Content>> {
  return (await import('@worldcraft/content')).content;
}

/** The built-in content. Most games need none, and start sooner for not loading its index. */
export const content: Content = {
  questions: async (language, categories) => (await load()).questions(language, categories),
  words: async (language, categories) => (await load()).words(language, categories),
  dictionary: async (language) => (await load()).dictionary(language),
  daily: async () => (await load()).daily(),
};
