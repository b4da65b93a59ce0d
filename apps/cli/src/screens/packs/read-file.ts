import {
  explainPackProblem,
  type PackProblem,
  type ReadPack,
  readPack,
} from '@worldcraft/content/packs';
import type { App } from '../../app.ts';
import { quoted, Refused } from '../../failures.ts';
import { readingMessages } from '../../messages/reading-messages.ts';
import { unlessInputEnds } from '../../terminal/inbox.ts';
import { choicesFrom, firstFlag, keyStylesFor, type ReadingFlags } from './choices.ts';

const MOST_SHEETS = 10;

/** Whether someone is there to be asked. A script never is. */
export function hasPerson({ display }: App): boolean {
  return display.mode !== 'json' && process.stdin.isTTY && process.stdout.isTTY;
}

function flagsFor({ language }: App, problem: PackProblem): string | undefined {
  const { settledBy, layout } = problem;
  const text = readingMessages[language];
  const sheets = layout?.sheets.slice(0, MOST_SHEETS).map((name) => `--sheet "${quoted(name)}"`);
  return (
    settledBy &&
    {
      key: keyStylesFor(problem)
        .map((style) => `--key ${style}`)
        .join(text.or),
      as:
        problem.code === 'pack-unknown-layout'
          ? '--as words'
          : `--as questions${text.or}--as words`,
      sheet: sheets?.length ? sheets.join(text.or) : `--sheet ${text.sheetName}`,
      header: `--header ${text.rowNumber}|none`,
      separator: `--separator ${text.text}`,
      columns: `--columns, ${text.roleForEach}`,
    }[settledBy]
  );
}

/** The cause, and the flag that settles it if one does. */
export function refusalOf(app: App, problem: PackProblem): Refused {
  const { code, params, settledBy } = problem;
  const cause = explainPackProblem(problem, app.language);
  const flags = flagsFor(app, problem);
  return new Refused([
    flags
      ? {
          code,
          params: { ...params, flag: `--${settledBy}` },
          message: `${cause} ${readingMessages[app.language].settledBy(flags)}`,
        }
      : { code, params, message: cause },
  ]);
}

/** Reads a file as the flags say. A person is asked for what it leaves in doubt. */
export async function readFile(app: App, file: Uint8Array, flags: ReadingFlags): Promise<ReadPack> {
  let choices = choicesFrom(app, flags);
  for (;;) {
    const read = await readPack(file, choices);
    if (read.ok) {
      const unused = !read.value.layout && firstFlag(flags, true);
      if (unused) app.warn(readingMessages[app.language].layout.notATable(unused));
      return read.value;
    }
    const { askToSettle } = await import('./settle.ts');
    const chosen =
      hasPerson(app) && (await unlessInputEnds(askToSettle(app, read.problem, file, choices)));
    if (!chosen) throw refusalOf(app, read.problem);
    choices = { ...choices, ...chosen };
  }
}
