import * as v from 'valibot';
import { ok, refuse, type Result } from '../kit/result.ts';
import { documentIn, parseJson } from '../storage/documents.ts';
import { type DocumentOn, KINDS } from '../storage/shelves.ts';
import { decode } from './bytes.ts';
import { verdictOn } from './checks.ts';
import {
  type Backup,
  BACKUP_FORMAT,
  type BackupProblem,
  type Contents,
  countsOf,
  LARGEST_BACKUP,
  MARKER,
  type Section,
  SECTIONS,
} from './format.ts';

/** Far deeper than any document goes, and far short of what would overflow the stack. */
const DEEPEST = 32;

const heading = v.object({ kind: v.literal(MARKER), format: v.number() });
const body = v.object({
  format: v.literal(BACKUP_FORMAT),
  ...v.entriesFromList(SECTIONS, v.custom<unknown[]>(Array.isArray)),
});

function nestsTooDeep(json: string): boolean {
  let [depth, quoted] = [0, false];
  for (let index = 0; index < json.length && depth <= DEEPEST; index++) {
    const character = json[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += Number(character === '\\');
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
  }
  return depth > DEEPEST;
}

async function readSection<S extends Section>(
  section: S,
  items: readonly unknown[],
): Promise<Result<DocumentOn[S][], BackupProblem>> {
  const documents = new Map<string, DocumentOn[S]>();
  for (const [index, item] of items.entries()) {
    const found = documentIn<DocumentOn[S]>(KINDS[section], item);
    const verdict = typeof found === 'string' ? found : await verdictOn(section, found);
    if (verdict === 'newer') return refuse('backup-newer', {});
    if (typeof found === 'string' || verdict !== 'sound' || documents.has(found.id))
      return refuse('backup-damaged', { section, item: index + 1 });
    documents.set(found.id, found);
  }
  return ok([...documents.values()]);
}

/** Checks a file from end to end, replaying every game in it. It needs no arcade and stores nothing. */
export async function readBackup(bytes: Uint8Array): Promise<Result<Backup, BackupProblem>> {
  if (bytes.length > LARGEST_BACKUP) return refuse('backup-too-big', {});
  const { text, intact } = decode(bytes);
  if (!text.includes(`"${MARKER}"`)) return refuse('backup-foreign', {});
  const data = intact && !nestsTooDeep(text) ? parseJson(text) : undefined;
  if (v.is(heading, data) && data.format > BACKUP_FORMAT) return refuse('backup-newer', {});
  if (!v.is(heading, data) || !v.is(body, data)) return refuse('backup-unreadable', {});

  const sections: Partial<Record<Section, unknown>> = {};
  for (const section of SECTIONS) {
    const documents = await readSection(section, data[section]);
    if (!documents.ok) return documents;
    sections[section] = documents.value;
  }
  const contents = sections as Contents;
  return ok({ counts: countsOf(contents), contents });
}
