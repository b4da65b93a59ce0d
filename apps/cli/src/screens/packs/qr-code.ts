import { renderANSI, renderUnicodeCompact } from 'uqr';
import type { App } from '../../app.ts';
import { packMessages } from '../../messages/pack-messages.ts';

const OPTIONS = { ecc: 'L', border: 2 } as const;

/** The blocks are the light squares, so they are painted white on black whatever the theme. */
const WHITE_ON_BLACK = '\u001b[97;40m';
const RESET = '\u001b[0m';

export function printQrCode(app: App, link: string): void {
  const { asciiOnly, color } = app.display;
  const blocks = renderUnicodeCompact(link, OPTIONS).split('\n');
  const lines = asciiOnly
    ? renderANSI(link, OPTIONS).split('\n')
    : blocks.map((line) => (color ? WHITE_ON_BLACK + line + RESET : line));
  app.out.raw(`${lines.join('\n')}\n`);
  const width = (blocks[0]?.length ?? 0) * (asciiOnly ? 2 : 1);
  const { isTTY, columns, rows } = process.stdout;
  if (isTTY && (width > columns || lines.length >= rows))
    app.warn(packMessages[app.language].qrNeedsRoom(width, lines.length + 1));
}
