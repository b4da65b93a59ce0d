// Takes off a row's texts what the game adds by itself, or must not show: numbers, letters and stars.
import { count, overHalf, placesWhere } from '../counting.ts';
import { notice } from '../drafts.ts';
import { readQuestionNumber, splitLettered, withoutMark, withoutOwnLetters } from '../labels.ts';
import { filled, isFilled } from './cells.ts';
import { keyWay } from './key-column.ts';
import { placesListed, readPosition } from './key-readings.ts';
import type { NamedType } from './type-names.ts';
import type { Line } from './types.ts';

const PLACEHOLDER = /^(?:-+|–|n\/?a|null|nan|none)$/i;

function hasRightOptions(type: NamedType | undefined): boolean {
  return type === undefined || type === 'choice' || type === 'several' || type === 'truth';
}

/** The options may be written under the question, in its own cell. */
function withOptionsTakenOut(line: Line): Line {
  const { key } = line;
  const inside = isFilled(line.options) || key === '' ? undefined : splitLettered(line.question);
  const isKeyed = inside && (readPosition(key) ?? placesListed(key) ?? keyWay(inside.options, key));
  return isKeyed ? { ...line, question: inside.lead, options: inside.options } : line;
}

function withoutLetters(line: Line): Line {
  const options = withoutOwnLetters(line.options);
  return options
    ? { ...line, options, notices: [...line.notices, notice(line.row, 'letters-dropped')] }
    : line;
}

/** A star or a tick shows the right options of a row that has no key. */
function withMarksRead(line: Line): Line {
  if (line.key !== '' || line.marked || !hasRightOptions(line.type)) return line;
  const unmarked = line.options.map(withoutMark);
  const marked = placesWhere(unmarked, Boolean);
  if (marked.length === 0 || marked.length === filled(line.options).length) return line;
  return {
    ...line,
    options: line.options.map((text, place) => unmarked[place] ?? text),
    marked,
    notices: [...line.notices, notice(line.row, 'key-from-mark')],
  };
}

/** A dash or `N/A` may fill the cells of the options that a question does not have. */
function withoutPlaceholders(line: Line): Line {
  const { options, row } = line;
  const last = options.at(-1) ?? '';
  if (!PLACEHOLDER.test(last) || count(options, (option) => option === last) < 2) return line;
  return {
    ...line,
    options: options.map((option) => (option === last ? '' : option)),
    notices: [...line.notices, notice(row, 'option-left-out', last)],
  };
}

function withoutNumber(line: Line): Line {
  const text = readQuestionNumber(line.question)?.text;
  return text ? { ...line, question: text } : line;
}

export function tidied(lines: readonly Line[]): Line[] {
  const areNumbered = overHalf(lines, ({ question }) => readQuestionNumber(question)?.text);
  const steps = [withOptionsTakenOut, withoutPlaceholders, withoutLetters, withMarksRead];
  if (areNumbered) steps.unshift(withoutNumber);
  return lines.map((line) => steps.reduce((each, step) => step(each), line));
}
