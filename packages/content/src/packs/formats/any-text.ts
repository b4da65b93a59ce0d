import { tryOut } from '../table/read-rows.ts';
import { readTables } from '../table/read-tables.ts';
import { CERTAINTY, type Table } from '../table/types.ts';
import { type PackChoices, type Reading, refused } from '../types.ts';
import { countLetteredQuestions } from './aiken-lines.ts';
import { textTable } from './text-table.ts';
import { limitPassedBy, withoutBulk } from './bulk.ts';
import { countGiftQuestions } from './gift-signs.ts';
import { areWordLists, readWordLists } from './word-lists.ts';

/** So much of a text tells its format. */
export const OPENING = 20_000;

const JSON_START = /^(?:\/\/.*\n\s*)?(?:\{\s*["}]|\[\s*(?:[[{\]]|"[^"\n]*"\s*[,\]]))/;
/** YAML, or a program's source. Its lines would pass for lettered questions, with their signs as text. */
const SOURCE_CODE =
  /^[ \t]*(?:- (?:question|pregunta)|(?:\{ ?)?["']?(?:question|pregunta)["']?(?=: ?["'`].*,$)):/m;
const DOCUMENT_START = /^(?:%PDF|\{\\rtf)/;

/** Text copied from a chat may come in a Markdown fence. Its lines keep their numbers. */
function withoutFence(text: string): string {
  return text.trimStart().startsWith('```') ? text.replace(/^```\w* *$/gm, '') : text;
}

/** Lettered lines have cells too, at tabs, commas or colons, but those make no questions. */
function isSurelyTable(sample: Table): boolean {
  if (sample.source === 'flashcards') return false;
  const { plan, usable } = tryOut(sample);
  return plan.certainty >= CERTAINTY.headed || (plan.certainty === CERTAINTY.keyed && usable > 0);
}

async function readAsTable(text: string, choices: PackChoices): Promise<Reading> {
  const table = await textTable(text);
  return table ? readTables([table], choices) : refused({ code: 'pack-too-many', params: {} });
}

/** GIFT, lettered questions or a table. */
async function readLines(text: string, choices: PackChoices): Promise<Reading> {
  const problem = limitPassedBy(text);
  if (problem) return refused(problem);
  const opening = text.trimStart().slice(0, OPENING);
  if (choices.columns) return readAsTable(text, choices);
  const mayBeLists =
    choices.as !== 'questions' && choices.header === undefined && areWordLists(opening);
  if (choices.as === 'words') return mayBeLists ? readWordLists(text) : readAsTable(text, choices);
  const code = SOURCE_CODE.exec(text.slice(0, OPENING));
  if (code) {
    const row = text.slice(0, code.index).split('\n').length;
    return refused({ code: 'pack-unknown-layout', params: { row } });
  }
  const [gift, lettered] = [countGiftQuestions(opening), countLetteredQuestions(opening)];
  if (gift + lettered === 0) return mayBeLists ? readWordLists(text) : readAsTable(text, choices);
  // A table may have cells that look like either.
  const sample = await textTable(opening);
  if (sample && isSurelyTable(sample)) return readAsTable(text, choices);
  const { language = 'en' } = choices;
  return gift >= lettered
    ? (await import('./gift.ts')).readGift(text, language)
    : (await import('./aiken.ts')).readLettered(text, language);
}

/** Tells a text's format from its content, and reads it. */
export async function readText(written: string, choices: PackChoices): Promise<Reading> {
  const trimmed = written.replace(/^\ufeff+/, '').trimEnd();
  const text = withoutFence(trimmed.replace(/\r\r?\n|\r/g, '\n'));
  const opening = text.trimStart().slice(0, OPENING);
  if (opening === '') return refused({ code: 'pack-empty', params: {} });
  if (opening.split('\0').length > 3 || DOCUMENT_START.test(opening))
    return refused({ code: 'pack-not-text', params: {} });
  if (JSON_START.test(opening)) return (await import('./json.ts')).readJson(text, choices);
  if (opening.startsWith('<') && /<quiz[\s>/]/.test(opening))
    return (await import('./moodle-xml.ts')).readMoodleXml(text, choices.language ?? 'en');
  return readLines(withoutBulk(text), choices);
}
