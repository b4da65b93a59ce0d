// The ways in which a text may be read once its disguises are off.

/** Cyrillic, Greek and small capitals, and the letters that they pass for. */
const LOOKALIKES = pairs(
  'аa вb еe кk мm нh оo рp сc тt уy хx іi ѕs αa εe ιi κk οo ρp τt υu øo ıi łl ßb ' +
    'ᴀa ʙb ᴄc ᴅd ᴇe ꜰf ɢg ʜh ɪi ᴊj ᴋk ʟl ᴍm ɴn ᴏo ᴘp ʀr ꜱs ᴛt ᴜu ᴠv ᴡw ʏy',
);
/** A 1 is left out, as it stands for two letters. */
const SIGNS = pairs('0o 3e 4a 5s 6g 7t 8b 9g @a $s €e !i ¡i');
const WORD = /[a-zñ\d@$€!¡*]+/g;
/** Such as 455 and 53x, which would spell words. */
const QUANTITY = /^[^a-zñ]*[a-z]?$/;
/** Pieces no longer than this may be one word, spaced out. */
const LONGEST_PIECE = 2;

function pairs(text: string): ReadonlyMap<string, string> {
  return new Map(text.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));
}

function translate(text: string, letters: ReadonlyMap<string, string>): string {
  return text.replace(/[^a-z ]/g, (character) => letters.get(character) ?? character);
}

/** In small letters, with no accents or invisible marks. The ñ stays: "cono" is a cone. */
export function fold(text: string): string {
  const small = text.normalize('NFKD').toLowerCase().replaceAll('n\u0303', 'ñ');
  const latin = translate(small.replace(/[\p{M}\p{Cf}]/gu, ''), LOOKALIKES);
  // The rest of those alphabets must not pass for gaps between letters.
  return latin.replace(/[\p{sc=Cyrillic}\p{sc=Greek}]/gu, 'q');
}

function joinShortPieces(words: readonly string[]): string[] {
  const isShort = (word: string | undefined): boolean =>
    word !== undefined && word.length <= LONGEST_PIECE;
  return words
    .map((word, index) => (isShort(word) && isShort(words[index - 1]) ? word : ` ${word}`))
    .join('')
    .split(' ');
}

/** With signs as the letters that they look like, and a v that stands for a u. */
function spellings(words: readonly string[]): string[] {
  const text = translate(words.filter((word) => !QUANTITY.test(word)).join(' '), SIGNS);
  const spelt = text.replace(/(?<=[b-df-hj-np-tv-z])v(?![aeiouy])/g, 'u');
  return [spelt.replaceAll('1', 'i'), spelt.replaceAll('1', 'l')];
}

/** Each reading is words of letters and asterisks, with a space between. */
export interface Readings {
  readonly byWord: ReadonlySet<string>;
  /** All as one word. Much turns up inside that by chance, as in "Chris Hitchens". */
  readonly asOne: ReadonlySet<string>;
}

/** What `innocent` matches in the folded text is left out of every reading. */
export function readingsOf(text: string, innocent: RegExp): Readings {
  const clean = (each: string): string => fold(each).replace(innocent, ' ');
  const lettersOf = (each: string): string[] => each.match(/[a-zñ]+/g) ?? [];
  const plain = clean(text);
  const words = plain.match(WORD) ?? [];
  // A capital begins a word in "AnaCulo", but not in "aNaLiA".
  const parted = lettersOf(
    clean(text.replace(/(?<=\p{Ll}{2})(?=\p{Lu}(\p{Ll}{2}|\p{Lu}))/gu, ' ')),
  );
  const unnumbered = words.map((word) => word.replace(/[\d!*]+$/, ''));
  return {
    byWord: new Set([
      ...[words, unnumbered, joinShortPieces(words)].flatMap(spellings),
      ...[parted, joinShortPieces(lettersOf(plain))].map((each) => each.join(' ')),
    ]),
    asOne: new Set([...spellings([words.join('')]), lettersOf(plain).join('')]),
  };
}
