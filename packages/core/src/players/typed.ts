/** A field as the rules read it: trimmed, with accents joined to their letters. */
export function tidyField(text: string): string {
  return text.normalize('NFC').trim();
}

/** Whether text holds a control character, or one that leaves no mark and is not a plain space. */
export function hasInvisible(text: string): boolean {
  // U+2800, the blank Braille pattern, is classed as a symbol.
  return /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);
}

/** The characters in upper case. Each stays one character: ß does not become SS. */
export function upperCharacters(text: string): string[] {
  return Array.from(tidyField(text), (character) => {
    const upper = character.toLowerCase().toUpperCase();
    return upper.length === character.length ? upper : character.toLowerCase();
  });
}

/** What is the same in texts that differ only in case. */
export function caseless(text: string): string {
  return upperCharacters(text).join('');
}

export function sameIgnoringCase(a: string, b: string): boolean {
  return caseless(a) === caseless(b);
}
