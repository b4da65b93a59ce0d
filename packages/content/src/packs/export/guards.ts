// An apostrophe before a text keeps a spreadsheet from running it, and our reader from tidying it.
import { markIfSpoilt } from '../damage.ts';
import { readOptionLabel, readQuestionNumber } from '../labels.ts';

// A spreadsheet that expects another separator ignores the quotes, so a cell can begin after any of them.
const START = '((?:^|[,;|\\n])[ "]{0,1000})';
const FORMULA = "(?='{0,1000}[=+\\-@＝＋－＠])";
const UNGUARDED = new RegExp(START + FORMULA, 'g');
const GUARDED = new RegExp(`${START}'${FORMULA}`, 'g');

const SHORT_WHOLE_NUMBER = /^(?:0|[1-9]\d{0,10})$/;
const TRUTH_OR_ERROR = /^(?:true|false|verdadero|falso|#[¿¡]?[a-z][a-z/0]+[?!]?)$/i;
/** The only letters in a number, a date or a time: `1e3`, `3 de mayo`, `5 pm`. */
const WORDS_OF_VALUES =
  /(?:ene|jan|feb|mar|abr|apr|may|jun|jul|ago|aug|sep|oct|nov|dic|dec)[a-z]*|[ap]\.? ?m\b|\bde\b|(?<=[\d.,])[et](?=[\d+-])|(?<=\d )[ap]$/gi;

/** Whether the reader would take a cell for a spoilt one, or take a label off it. */
function wouldBeTidied(cell: string): boolean {
  const text = cell.replace(/^'+/, '');
  if (/^[=+\-@＝＋－＠]/.test(text)) return false;
  return (
    markIfSpoilt(text) !== text ||
    readOptionLabel(text)?.place === 0 ||
    Boolean(readQuestionNumber(text)?.text)
  );
}

function withFormulaGuards(text: string): string {
  return text.replace(UNGUARDED, "$1'");
}

export function withGuards(text: string): string {
  return (wouldBeTidied(text) ? "'" : '') + withFormulaGuards(text);
}

/** Whether a spreadsheet, in either language, would show a CSV's cell as another value than was written. */
function wouldBeConverted(text: string): boolean {
  if (SHORT_WHOLE_NUMBER.test(text)) return false;
  if (TRUTH_OR_ERROR.test(text)) return true;
  return /\d/.test(text) && !/\p{L}/u.test(text.replace(WORDS_OF_VALUES, ''));
}

/** For a CSV that is only for people to read, in which `007` and `1/2` must stay as they were typed. */
export function withTextGuards(text: string): string {
  const guarded = withFormulaGuards(text);
  return !guarded.startsWith("'") && wouldBeConverted(text.trim()) ? `'${guarded}` : guarded;
}

/** Only for a file with our header. In any other, the apostrophes are text: `'+' means…`. */
export function withoutGuards(cell: string): string {
  if (!cell.includes("'")) return cell;
  const text = cell.replace(GUARDED, '$1');
  return text.startsWith("'") && wouldBeTidied(text) ? text.slice(1) : text;
}

/** A workbook's text is never run, so it needs apostrophes only to be read back as it is. */
export function withGuardsIfNeeded(text: string): string {
  return wouldBeTidied(text) || withoutGuards(text) !== text ? withGuards(text) : text;
}
