import { type Area, beside, type Line, lineWidth, span, wrap } from '@worldcraft/ascii-render';
import type { App } from '../../app.ts';
import { roomMessages } from '../../messages/online-messages.ts';
import { qrCodeLines } from '../packs/qr-code.ts';
import { spaced } from '../prose.ts';
import { type Entered, isOnThisComputer } from './client.ts';

const GAP = 2;

export interface LinkPage {
  readonly intro: string;
  readonly url: string;
  readonly code: string;
  readonly notes: readonly string[];
}

/** Who can open a room's link, and for how long, where that is not simply anyone at any time. */
export function reachOf({ language }: App, { room, server }: Entered): string[] {
  const text = roomMessages[language].lobby;
  const advice = server?.lan === false && (server.isOwn ? text.addLan : text.restartWithLan);
  const reach = isOnThisComputer(room.state.url)
    ? [text.onlyHere, advice]
    : [server?.isInGame && text.network];
  const notes = [
    ...reach,
    server?.isOwn && text.whileOpen,
    server?.hasSite === false && text.noSite,
  ];
  return notes.filter((note) => typeof note === 'string');
}

function words(app: App, { intro, url, code, notes }: LinkPage, width: number): Line[] {
  const text = roomMessages[app.language].lobby;
  const strong = { tone: 'accent', bold: true } as const;
  // Line by line the terminal breaks a long link itself, and it can still be copied whole.
  const link = app.display.mode === 'full' ? wrap(url, width, strong) : [[span(url, strong)]];
  return spaced([
    [...wrap(intro, width), ...link],
    [
      [span(`${text.code}: `), span(code, strong)],
      ...wrap(text.inTerminal, width, { tone: 'muted' }),
    ],
    wrap(notes.join(' '), width, { tone: 'warning' }),
  ]);
}

/** A link and its code, with a QR code beside them or under them if there is room. */
export function linkLines(app: App, page: LinkPage, { width, height }: Area): Line[] {
  const { mode, unicode, asciiOnly, dumb } = app.display;
  const alone = words(app, page, width);
  const hasBlocks = mode === 'full' ? unicode : process.stdout.isTTY && !asciiOnly && !dumb;
  const code = hasBlocks ? qrCodeLines(page.url) : [];
  const rest = width - GAP - lineWidth(code[0] ?? []);
  if (code.length === 0 || rest < 0) return alone;
  const under = spaced([alone, code]);
  if (height === undefined) return under;
  const aside = rest >= page.url.length ? beside([words(app, page, rest), code], GAP) : under;
  return [aside, under].find((lines) => lines.length <= height) ?? alone;
}
