import {
  COLUMN_ROLES,
  type ColumnRole,
  describeColumnRole,
  KEY_STYLES,
  type KeyStyle,
  type PackChoices,
  type PackProblem,
} from '@worldcraft/content/packs';
import { fold, LANGUAGES, type Pack } from '@worldcraft/core';
import type { App } from '../../app.ts';
import { quoted, UsageError } from '../../failures.ts';
import { packMessages } from '../../messages/pack-messages.ts';
import { readingMessages } from '../../messages/reading-messages.ts';
import { flagName, READING_FLAGS, TABLE_FLAGS } from '../../ui/flags.ts';

export const PACK_KINDS = ['questions', 'words'] as const;

/** The flags that say how to read a file, as they were typed. */
export type ReadingFlags = Readonly<
  Partial<Record<(typeof TABLE_FLAGS)[number] | 'as', string> & { keepOrder: boolean }>
>;

const NONE = /^(?:none|no|ningun[oa])$/;
/** Short names for the roles whose Spanish description is a phrase. */
const SPANISH_ROLES: Partial<Record<ColumnRole, string>> = {
  options: 'opciones',
  key: 'correcta',
  right: 'respuesta',
  wrong: 'incorrecta',
};
const SPANISH_KEYS = { letter: 'letra', number: 'numero', index: 'indice', text: 'texto' };

/** A kind of pack by its name in either language. */
export function findKind(typed: string): Pack['kind'] | undefined {
  return PACK_KINDS.find((kind) =>
    LANGUAGES.some((language) => packMessages[language].kinds[kind] === fold(typed)),
  );
}

/** A way to name the right answer, in either language. */
export function findKeyStyle(typed: string): KeyStyle | undefined {
  return KEY_STYLES.find((style) => [style, SPANISH_KEYS[style]].includes(fold(typed)));
}

/** The first of these flags that was given, or of those that only a table can use. */
export function firstFlag(flags: ReadingFlags, ofTable = false): string | undefined {
  const name = (ofTable ? TABLE_FLAGS : READING_FLAGS).find((each) => flags[each] !== undefined);
  return name && flagName(name);
}

/** The ways to read a key between which a file is in doubt. */
export function keyStylesFor(problem: PackProblem): KeyStyle[] {
  const isLetter = 'answer' in problem.params && !/\d/.test(problem.params.answer);
  return isLetter ? ['letter', 'text'] : ['number', 'index', 'text'];
}

function fail(message: string): never {
  throw new UsageError(message);
}

function readRole({ language }: App, typed: string): ColumnRole {
  const namesOf = (role: ColumnRole): string[] =>
    [
      role,
      SPANISH_ROLES[role] ?? role,
      ...LANGUAGES.map((each) => describeColumnRole(role, each)),
    ].map(fold);
  return (
    COLUMN_ROLES.find((role) => namesOf(role).includes(fold(typed))) ??
    fail(readingMessages[language].flags.badRole(quoted(typed), COLUMN_ROLES.join(', ')))
  );
}

function readHeader({ language }: App, typed: string): number {
  if (NONE.test(fold(typed))) return 0;
  return /^\d{1,6}$/.test(typed) ? Number(typed) : fail(readingMessages[language].flags.badHeader);
}

/** Checks the flags, and gives them as the reader takes them. */
export function choicesFrom(app: App, flags: ReadingFlags): PackChoices {
  const { columns, as, sheet, header, separator, key, keepOrder } = flags;
  const notOneOf = (flag: string, choices: readonly string[]): never =>
    fail(app.text.usage.notAChoice(flag, choices.join(', ')));
  return {
    language: app.language,
    keepOrder,
    sheet,
    ...(columns !== undefined && {
      columns: columns.split(',').map((role) => readRole(app, role)),
    }),
    ...(as !== undefined && { as: findKind(as) ?? notOneOf('--as', PACK_KINDS) }),
    ...(header !== undefined && { header: readHeader(app, header) }),
    ...(separator !== undefined && {
      separator: NONE.test(fold(separator)) ? '' : separator.replaceAll('\\n', '\n'),
    }),
    ...(key !== undefined && {
      key: findKeyStyle(key) ?? notOneOf('--key', KEY_STYLES),
    }),
  };
}
