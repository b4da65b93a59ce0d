import { type Area, beside, type Line, lineWidth, span, wrap } from '@worldcraft/ascii-render';
import type { App } from '../../app.ts';
import type { NearbyServer } from '../../hosting/ensure-server.ts';
import { roomMessages } from '../../messages/online-messages.ts';
import { qrCodeLines } from '../packs/qr-code.ts';
import { spaced } from '../prose.ts';
import { isOnThisComputer } from './client.ts';

const GAP = 2;
/** The least width for the words beside a QR code. */
const NARROWEST = 24;

export interface LinkPage {
  readonly intro: string;
  readonly url: string;
  readonly code: string;
  readonly notes: readonly string[];
  /** Goes under the notes, in what room is left. */
  rest?(area: Area): Line[];
}

/** Who can open a room's link, and for how long, where that is not simply anyone at any time. */
export function reachOf(
  { language }: App,
  url: string,
  server: NearbyServer | undefined,
  whileOpen = roomMessages[language].lobby.whileOpen,
): string[] {
  const text = roomMessages[language].lobby;
  const advice = server?.lan === false && (server.isOwn ? text.addLan : text.restartWithLan);
  const reach = isOnThisComputer(url)
    ? [text.onlyHere, advice]
    : [server?.isInGame && text.network];
  const notes = [...reach, server?.isOwn && whileOpen, server?.hasSite === false && text.noSite];
  return notes.filter((note) => typeof note === 'string');
}

const STRONG = { tone: 'accent', bold: true } as const;

function link({ display }: App, { intro, url }: LinkPage, width: number): Line[] {
  // Line by line the terminal breaks a long link itself, and it can still be copied whole.
  const lines = display.mode === 'full' ? wrap(url, width, STRONG) : [[span(url, STRONG)]];
  return [...wrap(intro, width), ...lines];
}

function details({ language }: App, { code, notes }: LinkPage, width: number): Line[] {
  const text = roomMessages[language].lobby;
  return spaced([
    [
      [span(`${text.code}: `), span(code, STRONG)],
      ...wrap(text.inTerminal, width, { tone: 'muted' }),
    ],
    notes.flatMap((note) => wrap(note, width, { tone: 'warning' })),
  ]);
}

/** A link and its code, with a QR code beside them or under them if there is room. */
export function linkLines(app: App, page: LinkPage, { width, height }: Area): Line[] {
  const { mode, unicode, asciiOnly, dumb } = app.display;
  const withRest = (lines: Line[], room: number, above = 0): Line[] => {
    const left = height === undefined ? undefined : height - above - lines.length - 1;
    return spaced([lines, page.rest?.({ width: room, height: left }) ?? []]);
  };
  const words = (room: number): Line[] =>
    withRest(spaced([link(app, page, room), details(app, page, room)]), room);
  const hasBlocks = mode === 'full' ? unicode : process.stdout.isTTY && !asciiOnly && !dumb;
  const code = hasBlocks ? qrCodeLines(page.url) : [];
  const rest = width - GAP - lineWidth(code[0] ?? []);
  if (code.length === 0 || rest < 0) return words(width);
  const under = spaced([words(width), code]);
  if (height === undefined) return under;
  const heading = link(app, page, width);
  const layouts = [
    rest >= Math.max(page.url.length, NARROWEST) && beside([words(rest), code], GAP),
    rest >= NARROWEST && [
      ...heading,
      ...beside([withRest([[], ...details(app, page, rest)], rest, heading.length), code], GAP),
    ],
    under,
  ];
  return layouts.find((lines): lines is Line[] => lines && lines.length <= height) ?? words(width);
}
