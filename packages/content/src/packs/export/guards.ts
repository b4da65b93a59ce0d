// An apostrophe before a text keeps a spreadsheet from running it, and our reader from tidying it.
import { markIfSpoilt } from '../damage.ts';
import { readOptionLabel, readQuestionNumber } from '../labels.ts';

// A spreadsheet that expects another separator ignores the quotes, so a cell can begin after any of them.
const START = '((?:^|[,;|\\n])[ "]{0,1000})';
const FORMULA = "(?='{0,1000}[=+\\-@＝＋－＠])";
const UNGUARDED = new RegExp(START + FORMULA, 'g');
const GUARDED = new RegExp(`${START}'${FORMULA}`, 'g');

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

export function withGuards(text: string): string {
  return (wouldBeTidied(text) ? "'" : '') + text.replace(UNGUARDED, "$1'");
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
