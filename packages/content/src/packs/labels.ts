// The letters and numbers that people put before options and questions.

/** `a) `, `(a) `, `A. `, `A.- `, `A: `, `A - ` or `a-> `. */
const OPTION_LABEL = /^\(?([a-z])(?: ?\.-| ?->| ?\)\.?| ?\.(?![a-z]\.)|:| ?[-–] ) *(?=\S)/i;

/** `1. `, `1) `, `1.- `, `Q1: ` or `Pregunta 1. `. */
const QUESTION_NUMBER =
  /^(?:(?:question|pregunta|q|p) ?(\d{1,4}) ?(?:[.):–-]+|$)|(\d{1,4})(?:\.?-(?=[ ¿\p{Lu}])(?! ?\d)|[.)](?!\d)| (?=¿))) */iu;

/** The place that a letter names, from 0. */
export function placeOf(letter: string): number {
  return letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0);
}

/** The letter of an option or a column, from 0. After Z come AA, AB and so on, as in a spreadsheet. */
export function letterOf(place: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (place % 26));
  return place < 26 ? letter : letterOf(Math.floor(place / 26) - 1) + letter;
}

export function readOptionLabel(line: string): { place: number; text: string } | undefined {
  const [label, letter = ''] = OPTION_LABEL.exec(line) ?? [];
  return label === undefined
    ? undefined
    : { place: placeOf(letter), text: line.slice(label.length) };
}

export function readQuestionNumber(line: string): { number: number; text: string } | undefined {
  const [label, named, bare] = QUESTION_NUMBER.exec(line) ?? [];
  return label === undefined
    ? undefined
    : { number: Number(named ?? bare), text: line.slice(label.length) };
}

/** `1. ` or `1) `. */
function readOptionNumber(option: string): { place: number; text: string } | undefined {
  const [, number, text = ''] = /^([1-9])[.)] (.+)/s.exec(option) ?? [];
  return number === undefined ? undefined : { place: Number(number) - 1, text };
}

/** Options without their own letters or numbers, if they all have them, in order. The game gives its own. */
export function withoutOwnLetters(options: readonly string[]): string[] | undefined {
  const [first = '', second] = options;
  const read = first.startsWith('1') ? readOptionNumber : readOptionLabel;
  if (read(first)?.place !== 0 || !second) return undefined;
  const labels = options.map(read);
  const areInOrder = options.every((option, at) => option === '' || labels[at]?.place === at);
  const texts = labels.map((label) => label?.text ?? '');
  // `a.png` and `b.png` have no labels.
  return areInOrder && texts[0] !== texts[1] ? texts : undefined;
}

const INNER_LABEL = /(?<=^|\s)\(?([a-h])(?:\.-|\)|\.(?= ))/gi;

/** How a label is written, whatever its letter. */
function styleOf(label: string): string {
  return label.replace(/[a-h]/, 'a').replace(/[A-H]/, 'A');
}

/** Cuts `Which? a) x b) y` into what leads up to the options, and the options from a place on. */
export function splitLettered(
  text: string,
  firstPlace = 0,
): { lead: string; options: string[] } | undefined {
  let labels: RegExpExecArray[] = [];
  for (const label of text.matchAll(INNER_LABEL)) {
    const place = placeOf(label[1] ?? '') - firstPlace;
    if (place === 0 && labels.length < 2) labels = [label];
    // The labels of one list are written alike, so "vitamin C." does not go on from "b)".
    else if (place === labels.length && styleOf(label[0]) === styleOf(labels[0]?.[0] ?? ''))
      labels.push(label);
  }
  if (labels.length < 2) return undefined;
  const options = labels.map((label, place) => {
    const option = text.slice(label.index + label[0].length, labels[place + 1]?.index).trim();
    return option.replace(/(?<=.)[,;|]$/, '').trim();
  });
  return { lead: text.slice(0, labels[0]?.index).trim(), options };
}

const TICK =
  /^(?:[✓✔✅☑]\ufe0f?|\[x\]) ?| ?(?:[✓✔✅☑]\ufe0f?|[([](?:correct[ao]?|right|respuesta correcta|correct answer)[)\]])$/iu;

/** With a second star, they are Markdown or maths. */
const LONE_STAR = /^\* ?([^*]+)$|^([^*]+)\*$/;

/** An option without the tick or the words that mark it as right, if it has them. */
export function withoutTick(option: string): string | undefined {
  const text = option.replace(TICK, '');
  return text === option || text === '' ? undefined : text;
}

/** The same with a star too, which marks an option only where nothing else says which is right. */
export function withoutMark(option: string): string | undefined {
  const [, after, before] = LONE_STAR.exec(option) ?? [];
  return withoutTick(option) ?? (after ?? before)?.trim();
}
