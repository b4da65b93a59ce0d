import { inert } from '../kit/stored-text.ts';
import { characters, fold } from '../kit/text.ts';
import { checkPackName, LONGEST_NAME } from './pack-store.ts';

/** A text as one line of at most `length` characters, cut at the end of a word if it can be. */
function shortened(text: string, length: number): string {
  const signs = characters(inert(text.replace(/\s+/g, ' ')).trim());
  if (signs.length <= length) return signs.join('');
  const cut = signs.slice(0, length).join('');
  return `${/^(.{20,}?)[ ,;:]+\S*$/u.exec(cut)?.[1] ?? signs.slice(0, length - 1).join('')}…`;
}

/**
 * A name that a pack can be kept under, made from the first of `ideas` that gives one. It is numbered
 * if a built-in pack or one of `taken` has it.
 */
export function suggestPackName(ideas: readonly string[], taken: readonly string[] = []): string {
  const used = new Set(taken.map(fold));
  for (const idea of ideas.filter((each) => shortened(each, LONGEST_NAME) !== '')) {
    for (let number = 1; ; number++) {
      const suffix = number === 1 ? '' : ` (${number})`;
      const name = checkPackName(shortened(idea, LONGEST_NAME - suffix.length) + suffix);
      if (name.ok && !used.has(fold(name.value))) return name.value;
      if (!name.ok && name.problem.code === 'pack-name') break;
    }
  }
  return '';
}
