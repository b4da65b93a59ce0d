import { renderANSI, renderUnicodeCompact } from 'uqr';
import type { App } from '../../app.ts';
import { packMessages } from '../../messages/pack-messages.ts';
import { type QrSpan, whiteOnBlack } from '../../terminal/paint.ts';

const OPTIONS = { ecc: 'L', border: 2 } as const;

/** A QR code for a page to lay out. */
export function qrCodeLines(link: string): QrSpan[][] {
  const blocks = renderUnicodeCompact(link, OPTIONS).split('\n');
  return blocks.map((text) => [{ text, isQrCode: true }]);
}

export function printQrCode(app: App, link: string): void {
  const { asciiOnly, color } = app.display;
  const blocks = renderUnicodeCompact(link, OPTIONS).split('\n');
  const lines = asciiOnly
    ? renderANSI(link, OPTIONS).split('\n')
    : blocks.map((line) => (color ? whiteOnBlack(line) : line));
  app.out.raw(`${lines.join('\n')}\n`);
  const width = (blocks[0]?.length ?? 0) * (asciiOnly ? 2 : 1);
  const { isTTY, columns, rows } = process.stdout;
  if (isTTY && (width > columns || lines.length >= rows))
    app.warn(packMessages[app.language].qrNeedsRoom(width, lines.length + 1));
}
