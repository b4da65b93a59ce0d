/** The code points of a text: what the rules mean by characters. */
export function characters(text: string): string[] {
  return Array.from(text);
}

export function withoutAccents(text: string): string {
  // The combining block, as `\p{M}` costs start-up time and only Latin letters are folded.
  return text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

/** Typed text with its case, accents and stray spaces taken away, for matching against names. */
export function fold(text: string): string {
  return withoutAccents(text).toLowerCase().replace(/\s+/g, ' ').trim();
}

/** What is the same in all the ways to type a name. A hyphen between letters counts as a space. */
export function nameKey(name: string): string {
  return fold(name).replace(/(?<=[a-z])-(?=[a-z])/g, ' ');
}

/** The first of `items` that goes by the typed name. */
export function findByName<T>(
  items: readonly T[],
  typed: string,
  namesOf: (item: T) => readonly string[],
): T | undefined {
  const wanted = nameKey(typed);
  return items.find((item) => namesOf(item).some((name) => nameKey(name) === wanted));
}

/** A Spanish sentence may open with a sign, and has its capital after it. */
export function capitalise(text: string): string {
  return text.replace(/[^¡¿]/, (first) => first.toUpperCase());
}
