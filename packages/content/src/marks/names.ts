import { isoDate, type Language, localDate } from '@worldcraft/core';
import { marksMessages, type StoredQuiz } from '@worldcraft/core/quiz';

/** In code units. Two such parts fit the 255 bytes that file systems allow a name. */
const LONGEST_PART = 36;

export type NamedQuiz = Pick<StoredQuiz, 'info' | 'openedAt' | 'className'>;

export function titleOf({ info }: NamedQuiz, language: Language): string {
  return info.title.trim() || marksMessages[language].untitled;
}

export function dayOf({ openedAt }: NamedQuiz): string {
  return isoDate(localDate(openedAt));
}

/** Only letters, digits and hyphens, which any system and any shell take. */
export function fileName(parts: readonly string[], extension: string): string {
  const words = parts.flatMap(
    (part) =>
      part
        .normalize()
        .slice(0, LONGEST_PART)
        .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [],
  );
  return `${words.join('-')}.${extension}`;
}
