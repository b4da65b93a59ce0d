import { packTexts } from '@worldcraft/core';

export const files = {
  missing: (path: string): string => `There is no such file or folder: ${path}`,
  exists: (path: string): string =>
    `${path} already exists, and was left as it is. Choose another name.`,
  folder: (path: string): string => `${path} is a folder. Name a file.`,
  unusable: (path: string, code: string): string => `${path} cannot be opened (${code}).`,
  output: 'the output',
  noRoom: (path: string): string => `There is no space left to write ${path}.`,
  written: (path: string): string => `Written to ${path}.`,
};

export const packs = {
  ...packTexts.en,
  kinds: { questions: 'questions', words: 'words' },
  headings: ['Pack', 'Holds', 'Source'],
  builtIn: 'built-in',
  own: 'yours',
  more: (count: number): string => `...and ${count} more. "worldcraft packs show" lists them all.`,
  added: (name: string, size: string, game: string): string =>
    `Kept "${name}", with ${size}. To play: worldcraft play ${game} --pack "${name}"`,
  removed: (name: string): string => `"${name}" was removed. The games played with it are kept.`,
  rename: 'Give one with --name.',
  renameOrReplace: 'Give another name with --name, or add --replace.',
  cannotRemove: 'A built-in pack cannot be removed.',
  unknown: (name: string): string => `There is no pack "${name}". "worldcraft packs" lists them.`,
  unknownOrMissing: (name: string): string =>
    `There is no pack or file "${name}". "worldcraft packs" lists the packs.`,
  wrongKind: (name: string, kind: string, game: string): string =>
    `"${name}" holds ${kind}. Play it with: worldcraft play ${game}`,
  noSuchCategory: (typed: string, known: string): string =>
    `The pack has no category "${typed}". ${known ? `It has: ${known}.` : 'It has none.'}`,
  playingWithout: (count: number, path: string): string =>
    `Rows left out: ${count}. To see why: worldcraft packs check "${path}"`,
  whichKind: 'The template must be one of: questions, words.',
  misses: 'Your misses',
  retry: 'Practise the misses',
};
