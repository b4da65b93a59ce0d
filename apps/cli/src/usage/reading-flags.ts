import { Option as Flag } from 'commander';
import type { App } from '../app.ts';

/** The flags that overrule what the reader of a file would guess. */
export function readingFlags({ text }: App): Flag[] {
  const { reading, kind, name } = text.help;
  return [
    new Flag('--columns <a,b>', reading.columns),
    new Flag(`--as <${kind}>`, reading.as),
    new Flag(`--sheet <${name}|n>`, reading.sheet),
    new Flag('--header <n|none>', reading.header),
    new Flag(`--separator <${text.help.text}>`, reading.separator),
    new Flag(`--key <${text.help.value}>`, reading.key),
    new Flag('--keep-order', reading.keepOrder),
  ].map((flag) => flag.helpGroup(reading.title));
}
