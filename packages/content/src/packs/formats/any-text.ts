import { tryOut } from '../table/read-rows.ts';
import { readTables } from '../table/read-tables.ts';
import { CERTAINTY, type Table } from '../table/types.ts';
import { MAX_ITEMS, type PackChoices, type Reading, refused } from '../types.ts';
import { countLetteredQuestions } from './aiken-lines.ts';
import { textTable } from './text-table.ts';
import { countGiftQuestions } from './gift-signs.ts';

/** So much of a text tells its format. */
export const OPENING = 20_000;

const JSON_START = /^(?:\{\s*["}]|\[\s*(?:[[{\]]|"[^"\n]*"\s*[,\]]))/;
const DOCUMENT_START = /^(?:%PDF|\{\\rtf)/;

/** No format spends more lines than this on an item, so a file with more is refused unread. */
const MOST_LINES = MAX_ITEMS * 12;

/** Text copied from a chat may come in a Markdown fence. Its lines keep their numbers. */
function withoutFence(text: string): string {
  return text.trimStart().startsWith('```') ? text.replace(/^```\w* *$/gm, '') : text;
}

/** Lettered lines have cells too, if they have tabs or commas, but few of them make a question. */
function isSurelyTable(sample: Table): boolean {
  const { plan, usable } = tryOut(sample);
  return plan.certainty >= CERTAINTY.headed || (plan.certainty === CERTAINTY.keyed && usable > 0);
}

async function readAsTable(text: string, choices: PackChoices): Promise<Reading> {
  const table = await textTable(text);
  return table ? readTables([table], choices) : refused({ code: 'pack-too-many', params: {} });
}

/** Tells a text's format from its content, and reads it. */
export async function readText(written: string, choices: PackChoices): Promise<Reading> {
  const text = withoutFence(written.replace(/^\ufeff+/, '').replace(/\r\r?\n|\r/g, '\n'));
  const opening = text.trimStart().slice(0, OPENING);
  const { language = 'en' } = choices;
  if (opening === '') return refused({ code: 'pack-empty', params: {} });
  if (opening.split('\0').length > 3 || DOCUMENT_START.test(opening))
    return refused({ code: 'pack-not-text', params: {} });
  if (JSON_START.test(opening)) return (await import('./json.ts')).readJson(text, choices);
  if (opening.startsWith('<') && /<quiz[\s>/]/.test(opening))
    return (await import('./moodle-xml.ts')).readMoodleXml(text, language);
  if (text.split('\n', MOST_LINES + 1).length > MOST_LINES)
    return refused({ code: 'pack-too-many', params: {} });

  const [gift, lettered] = [countGiftQuestions(opening), countLetteredQuestions(opening)];
  if (choices.columns || choices.as === 'words' || gift + lettered === 0)
    return readAsTable(text, choices);
  // A table may have cells that look like either.
  const sample = await textTable(opening);
  if (sample && isSurelyTable(sample)) return readAsTable(text, choices);
  return gift >= lettered
    ? (await import('./gift.ts')).readGift(text, language)
    : (await import('./aiken.ts')).readLettered(text, language);
}
