/** Roughly how many questions in GIFT a text has: by their answers in braces, or by their titles. */
export function countGiftQuestions(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return Math.max(
    count(
      /(?<!\\)\{\s*(?:[=~]|>\d+ [A-Z]{3}|\d*:[A-Z_]+:[=~%]|#\s*[=\d.-]|(?:T|F|V|TRUE|FALSE|VERDADERO|FALSO)\s*[}#])|\{\}$/gim,
    ),
    count(/\? ?\{[a-zÀ-ÿ ]{2,40}\}$/gim),
    text.includes('{') ? count(/^[ \t]*::/gm) : 0,
  );
}
