import english from 'naughty-words/en.json' with { type: 'json' };
import spanish from 'naughty-words/es.json' with { type: 'json' };
import { fold, readingsOf } from './readings.ts';
import { GLUED, HARMLESS, INNOCENT, STEMS, WORDS } from './words.ts';

const RUDE_SIGNS = /[🖕🍆💩卐]|👉\p{EMod}?\s*👌|🍑\s*💦|8={2,}[D>]|\( ?\. ?\) ?\( ?\. ?\)/u;
const LONGEST_PHRASE = 5;
/** A shorter word turns up beside a name by chance, as in "Titian". */
const SHORTEST_GLUED = 4;

function squeeze(word: string): string {
  return word.replace(/(.)\1+/g, '$1');
}

/** The words and phrases of a reading. */
function stretchesOf(reading: string): string[] {
  const words = reading.split(' ');
  return words.flatMap((_, start) =>
    words
      .slice(start, start + LONGEST_PHRASE)
      .map((_, last, next) => next.slice(0, last + 1).join(' ')),
  );
}

class Filter {
  readonly #listed: ReadonlySet<string>;
  /** By its squeezed form, the length of the shortest entry that has it. */
  readonly #lengths = new Map<string, number>();
  readonly #lines: string;
  readonly #innocent = new RegExp(`(?<![a-zñ])(?:${INNOCENT.join('|')})(?![a-zñ])`, 'g');
  readonly #stem = new RegExp(STEMS.join('|').replace(/[a-zñ]/g, '$&+'));

  constructor() {
    const entries = [...english, ...spanish].map(fold).filter((each) => !HARMLESS.includes(each));
    const forms = [...entries, ...WORDS].flatMap((entry) => [
      entry,
      entry.replaceAll(' ', ''),
      entry + (/(on|or|l|ss|ch)$/.test(entry) ? 'es' : 's'),
    ]);
    this.#listed = new Set(forms);
    this.#lines = forms.join('\n');
    for (const form of forms.sort((a, b) => b.length - a.length))
      this.#lengths.set(squeeze(form), form.length);
  }

  matches(text: string): boolean {
    if (RUDE_SIGNS.test(text)) return true;
    const { byWord, asOne } = readingsOf(text, this.#innocent);
    const stretches = new Set([...byWord].flatMap(stretchesOf));
    return (
      [...asOne, ...stretches].some((each) => this.#isListed(each)) ||
      [...stretches].some((each) => !each.includes(' ') && this.#holdsRudeWord(each))
    );
  }

  #isListed(text: string): boolean {
    if (/^[a-z][a-z*]*\*/.test(text))
      return new RegExp(`^${text.replaceAll('*', '\\S')}$`, 'm').test(this.#lines);
    // Letters may be added but not dropped, or "Niger" would be refused.
    return this.#listed.has(text) || text.length > (this.#lengths.get(squeeze(text)) ?? Infinity);
  }

  #holdsRudeWord(word: string): boolean {
    // Long runs of a letter would make the pattern slow.
    if (this.#stem.test(word.replace(/(.)\1{2,}/g, '$1$1'))) return true;
    return GLUED.some(
      (name) =>
        word.length >= name.length + SHORTEST_GLUED &&
        ((word.startsWith(name) && this.#listed.has(word.slice(name.length))) ||
          (word.endsWith(name) && this.#listed.has(word.slice(0, -name.length)))),
    );
  }
}

let filter: Filter | undefined;

/** Whether a name or a typed answer is unfit for a classroom's screen, in Spanish or English. */
export function isRude(text: string): boolean {
  return (filter ??= new Filter()).matches(text);
}
