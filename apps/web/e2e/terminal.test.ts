// The built terminal program, in Spanish and by --json, plays a browser in English to the end.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { createInterface } from 'node:readline';
import type { Page } from '@playwright/test';
import { content } from '@worldcraft/content';
import { type GameId, listingOf } from '@worldcraft/core';
import { test as base, expect, invite, join } from './support/online.ts';
import { cellsOf } from './support/playing.ts';
import { button, cell, expectPhase } from './support/visitor.ts';

const PROGRAM = joinPath(import.meta.dirname, '..', '..', 'cli', 'dist', 'main.js');
const FLEET = 'A1h B1h C1v C3v J9h';

interface Event {
  event: string;
  url?: string;
  results?: string[];
  view?: { question?: string };
}

interface Run {
  /** Resolves to the first value that it writes. */
  first: Promise<unknown>;
  /** Resolves to all of them, once it has exited with status 0. */
  all: Promise<Event[]>;
}

type Terminal = (command: string, ...moves: string[]) => Run;

const test = base.extend<{ terminal: Terminal }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  terminal: async ({}, use) => {
    const home = await mkdtemp(joinPath(tmpdir(), 'worldcraft-'));
    const stops: (() => void)[] = [];
    await use((command, ...moves) => {
      const args = [PROGRAM, ...command.split(' '), '--json', '--lang', 'es'];
      const child = spawn(process.execPath, args, { env: { WORLDCRAFT_HOME: home } });
      stops.push(() => child.kill());
      child.stdin.end(moves.map((move) => `${move}\n`).join(''));
      const events: Event[] = [];
      const lines = createInterface(child.stdout).on('line', (line) =>
        events.push(JSON.parse(line) as Event),
      );
      const all = once(child, 'close').then(() => {
        expect(child.exitCode, JSON.stringify(events.at(-1))).toBe(0);
        return events;
      });
      return { all, first: Promise.race([once(lines, 'line'), all]).then(() => events[0]) };
    });
    for (const stop of stops) stop();
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  },
});

async function linkOf({ first }: Run): Promise<string> {
  return ((await first) as Event).url ?? '';
}

/** Picks cells one after another, going on from any pause. */
async function pick(page: Page, ...cells: string[]): Promise<void> {
  // The rival may move at the same time.
  const log = page.getByRole('log').locator('> *', { hasNotText: /^\s*Tere:/ });
  for (const name of cells) {
    await expect(page.locator('[data-phase="turn"], [data-phase="pause"]')).toBeVisible();
    if (await page.locator('[data-phase="pause"]').isVisible())
      await button(page, 'Continue').click();
    await expectPhase(page, 'turn');
    const before = await log.allTextContents();
    await cell(page, name).first().click();
    await expect.poll(() => log.allTextContents()).not.toEqual(before);
  }
}

/** Checks that both saw the same end, and that each has the game in their history. */
async function expectKept(
  game: GameId,
  page: Page,
  terminal: Terminal,
  run: Run,
): Promise<Event[]> {
  const events = await run.all;
  const { seat } = events[0] as Event & { seat: number };
  const result = events.at(-1)?.results?.[1 - seat] ?? '';
  const verdict = { win: 'You win!', loss: 'You lose.', draw: "It's a draw!" }[result];
  await expect(page.getByRole('heading', { name: verdict ?? 'no result' })).toBeVisible();
  expect(await terminal('history').first).toMatchObject([{ game, origin: 'online' }]);
  await page.goto(new URL('/profile/', page.url()).href);
  const row = page
    .locator('section', { has: page.getByRole('heading', { name: 'History' }) })
    .getByRole('listitem')
    .filter({ hasText: listingOf(game).name.en });
  await expect(row).toContainText('Tere');
  return events;
}

test('tic-tac-toe, on the server that the terminal runs by itself', async ({
  browser,
  terminal,
}) => {
  const host = terminal('host tres-en-raya --first me --name Tere --port 0', '1', '1', '2', '3');
  const page = await browser.newPage();
  await join(page, await linkOf(host));
  await pick(page, '4', '5');
  const events = await host.all;
  expect(events).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining('casilla') }),
  );
  // The server has gone with the terminal, and the browser has all of the game nonetheless.
  await expect(page.getByRole('heading', { name: 'You lose.' })).toBeVisible();
  const again = terminal(`serve --port ${new URL(page.url()).port}`);
  again.all.catch(() => undefined);
  await again.first;
  await expectKept('tic-tac-toe', page, terminal, host);
  await page.close();
});

test('hangman, with a word that the terminal sets', async ({ ben, server, terminal }) => {
  const place = `--server localhost:${server.port}`;
  const host = terminal(`host ahorcado --role setter --name Tere ${place}`, 'araña');
  await join(ben, await linkOf(host));
  await pick(ben, 'a', 'x', 'r', 'ñ');
  const events = await expectKept('hangman', ben, terminal, host);
  expect(events.at(-1)?.results).toEqual(['loss', 'win']);
});

test('a trivia duel, with questions in the language of each', async ({ ben, server, terminal }) => {
  const place = `--server localhost:${server.port}`;
  const host = terminal(`host preguntados --length 2 --name Tere ${place}`, 'A', 'B');
  await join(ben, await linkOf(host));
  const [spanish, english] = await Promise.all([
    content.questions('es', []),
    content.questions('en', []),
  ]);
  await expectPhase(ben, 'turn');
  const shown = await ben.locator('[data-phase]').innerText();
  expect(english.some(({ question }) => shown.includes(question))).toBe(true);
  await pick(ben, 'A', 'B');
  const events = await expectKept('trivia', ben, terminal, host);
  const asked = events.find(({ event }) => event === 'turn')?.view?.question;
  expect(spanish.map(({ question }) => question)).toContain(asked);
});

test('rock, paper, scissors, at the invitation of the browser', async ({ ana, terminal }) => {
  const guest = terminal(
    `join ${await invite(ana, 'rps')} --name Tere`,
    ...Array<string>(9).fill('piedra'),
  );
  await expectPhase(ana, 'turn');
  while (!(await ana.locator('[data-phase="over"]').isVisible())) {
    await pick(ana, 'paper');
    await expect(ana.locator('[data-phase="waiting"]')).toBeHidden();
  }
  const events = await expectKept('rps', ana, terminal, guest);
  expect(events.at(-1)?.results).toEqual(['win', 'loss']);
});

test('battleship, at the invitation of the browser', async ({ ana, terminal }) => {
  const guest = terminal(`join ${await invite(ana, 'battleship', 'Me')} --name Tere`, FLEET);
  await button(ana, 'Shuffle').click();
  await button(ana, 'Start').click();
  await pick(ana, ...cellsOf(FLEET));
  const events = await expectKept('battleship', ana, terminal, guest);
  expect(events.at(-1)?.results).toEqual(['win', 'loss']);
});

test('Mastermind, with a code that the browser sets', async ({ ana, terminal }) => {
  const url = await invite(ana, 'mastermind', 'Set the secret');
  const guest = terminal(`join ${url} --name Tere`, '1122', '1234');
  await expectPhase(ana, 'turn');
  await cell(ana, 'hole:0').focus();
  await ana.keyboard.type('1234\n');
  const events = await expectKept('mastermind', ana, terminal, guest);
  expect(events.at(-1)?.results).toEqual(['loss', 'win']);
});
