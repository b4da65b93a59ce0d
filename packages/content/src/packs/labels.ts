// The letters and numbers that people put before options and questions.

/** `a) `, `(a) `, `A. `, `A.- `, `A: ` or `A - `. */
const OPTION_LABEL = /^\(?([a-z])(?: ?\.-| ?\)\.?| ?\.(?![a-z]\.)|:| ?[-–] ) *(?=\S)/i;

/** `1. `, `1) `, `1.- `, `Q1: ` or `Pregunta 1. `. */
const QUESTION_NUMBER =
  /^(?:(?:question|pregunta|q|p) ?(\d{1,4}) ?(?:[.):–-]+|$)|(\d{1,4})(?:\.?-(?=[ ¿\p{Lu}])(?! ?\d)|[.)](?!\d)| (?=¿))) */iu;

/** The place that a letter names, from 0. */
export function placeOf(letter: string): number {
  return letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0);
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

/** Options without their own letters, if they all have them, in order. The game gives its own. */
export function withoutOwnLetters(options: readonly string[]): string[] | undefined {
  if (readOptionLabel(options[0] ?? '')?.place !== 0 || !options[1]) return undefined;
  const labels = options.map(readOptionLabel);
  return options.every((option, place) => option === '' || labels[place]?.place === place)
    ? labels.map((label) => label?.text ?? '')
    : undefined;
}

const INNER_LABEL = /(?<=^|\s)\(?([a-h])(?:\.-|\)|\.(?= ))/gi;

/** Cuts `Which? a) x b) y` into what leads up to the options, and the options. */
export function splitLettered(text: string): { lead: string; options: string[] } | undefined {
  let labels: RegExpExecArray[] = [];
  for (const label of text.matchAll(INNER_LABEL)) {
    const [written, letter = ''] = label;
    const first = labels[0]?.[0];
    // The labels of one list are written alike, so "vitamin C." does not go on from "b)".
    const isAlike =
      first?.replace(/[a-h]/, 'a').replace(/[A-H]/, 'A') ===
      written.replace(/[a-h]/, 'a').replace(/[A-H]/, 'A');
    if (placeOf(letter) === 0 && labels.length < 2) labels = [label];
    else if (isAlike && placeOf(letter) === labels.length) labels.push(label);
  }
  if (labels.length < 2) return undefined;
  return {
    lead: text.slice(0, labels[0]?.index).trim(),
    options: labels.map(({ 0: written, index }, place) =>
      text
        .slice(index + written.length, labels[place + 1]?.index)
        .trim()
        .replace(/(?<=.)[,;|]$/, '')
        .trim(),
    ),
  };
}

const MARK =
  /^(?:\*(?=[^*]+$)|[✓✔✅☑]\ufe0f?|\[x\]) ?| ?(?:(?<=^[^*]+)\*|[✓✔✅☑]\ufe0f?|[([](?:correct[ao]?|right|respuesta correcta|correct answer)[)\]])$/iu;

/** An option without the star or tick that marks it as right, if it has one. */
export function withoutMark(option: string): string | undefined {
  const text = option.replace(MARK, '');
  return text === option || text === '' ? undefined : text;
}
