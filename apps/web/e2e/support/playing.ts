import type { Locator, Page } from '@playwright/test';
import {
  type GameId,
  loadGame,
  Match,
  PRESS_GUARD_MS,
  type Question,
  type StoredGame,
} from '@worldcraft/core';
import { cellName, FLEET, type Ship, shipCells, SIZE } from '@worldcraft/core/games/battleship';
import { test as base, expect } from './site.ts';
import { type BoardMove, TEST_KITS } from './test-kits.ts';

/** Every game's secrets. A game has only its own. */
interface Deal {
  questions: Question[];
  word: string;
  code: string;
  fleet: string;
}

/** What has been announced since the page was loaded. */
type Listening = typeof globalThis & { heard: string[] };

/** Runs in the page: the computer does not wait, chance is seeded, and the log is listened to. */
function prepare(): void {
  const PACE_MS = 700;
  const wait = setTimeout;
  Object.assign(globalThis, {
    setTimeout: (job: () => void, ms?: number) => wait(job, ms === PACE_MS ? 0 : ms),
  });

  let seed = 1;
  Math.random = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;

  const heard: string[] = [];
  Object.assign(globalThis, { heard });
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (!(target instanceof Element && target.role === 'log')) continue;
      for (const node of addedNodes) if (node instanceof Element) heard.push(node.textContent);
    }
  }).observe(document, { childList: true, subtree: true });
}

export async function centreOf(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  if (!box) throw new Error('There is nothing on show to point at.');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The table as a visitor meets it, with a finger on a phone and a mouse elsewhere. */
export class Table {
  readonly page: Page;
  readonly board: Locator;
  readonly prompt: Locator;
  readonly refusal: Locator;
  readonly ending: Locator;
  readonly touch: boolean;
  #lastTarget = '';

  constructor(page: Page, touch: boolean) {
    this.page = page;
    this.touch = touch;
    this.board = page.locator('[data-phase]');
    this.prompt = page.locator('#prompt');
    this.refusal = this.board.getByRole('alert');
    this.ending = this.board.locator('h2[data-focus]');
  }

  /** Deals a seeded game in which the visitor starts, against an easy computer. */
  async open(game: GameId, options = ''): Promise<void> {
    const query = new URLSearchParams(`${options}&seed=tests&difficulty=easy&first=me`);
    await this.page.goto(`play/${game}/?${query.toString()}`);
    await this.seated();
  }

  /** Waits until the board itself has the focus, as it does before anything is pressed. */
  async seated(): Promise<void> {
    await expect(this.board.locator(':focus')).toBeVisible();
  }

  async useAscii(): Promise<void> {
    await this.page.addInitScript(() => {
      localStorage.setItem('worldcraft.look', '{"ascii":true}');
    });
  }

  cell(tag: string): Locator {
    return this.board.locator(`[data-cell="${tag}"]`).first();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** One deliberate press. A test is so quick that two on one spot would be a double press. */
  async press(target: Locator): Promise<void> {
    const isSame = String(target) === this.#lastTarget;
    if (isSame) await this.page.waitForTimeout(PRESS_GUARD_MS);
    await (this.touch ? target.tap() : target.click());
    this.#lastTarget = String(target);
  }

  phase(): Promise<string | null> {
    return this.board.getAttribute('data-phase');
  }

  async reaches(phase: string): Promise<void> {
    await expect(this.board).toHaveAttribute('data-phase', phase);
  }

  heard(): Promise<string[]> {
    return this.page.evaluate(() => (globalThis as Listening).heard);
  }

  /** Does something that makes a move, and waits for it to be announced and answered. */
  async move(action: () => Promise<unknown>): Promise<void> {
    const before = (await this.heard()).length;
    await action();
    await this.page.waitForFunction(
      (count) =>
        (globalThis as Listening).heard.length > count &&
        !document.querySelector('[data-phase="thinking"]'),
      before,
      { timeout: 20_000 },
    );
  }

  documents(): Promise<string[]> {
    return this.page.evaluate(readDocuments);
  }

  /** The stored copy of the game that the address names. */
  async record(): Promise<StoredGame & { deal: Deal }> {
    const find = async (): Promise<string | undefined> => {
      const id = new URL(this.page.url()).searchParams.get('game');
      return (await this.documents()).find((text) => text.includes(`"id":"${id ?? ''}"`));
    };
    let text = await find();
    if (!text) await expect.poll(async () => (text = await find())).toBeDefined();
    return JSON.parse(text ?? '') as StoredGame & { deal: Deal };
  }

  /** All that the page holds: its markup, with every label, and what is in its fields. */
  everything(): Promise<string> {
    return this.page.evaluate(() =>
      [
        document.body.outerHTML,
        ...Array.from(document.querySelectorAll('input'), ({ value }) => value),
      ].join('\n'),
    );
  }
}

function readDocuments(): Promise<string[]> {
  return new Promise((resolve) => {
    const opening = indexedDB.open('worldcraft');
    opening.onsuccess = (): void => {
      const reading = opening.result.transaction('documents').objectStore('documents').getAll();
      reading.onsuccess = (): void => {
        opening.result.close();
        resolve(reading.result as string[]);
      };
    };
  });
}

export const test = base.extend<{ table: Table }>({
  // Playing is the same without the offline cache, which is slow to fill for every test.
  serviceWorkers: 'block',
  contextOptions: { reducedMotion: 'reduce' },

  table: async ({ page, hasTouch }, use) => {
    await page.addInitScript(prepare);
    await use(new Table(page, hasTouch));
  },
});

export { expect };

/** One way of making every kind of move. */
export interface Hands {
  pick(cell: string): Promise<void>;
  /** Fills a Mastermind row and plays it. */
  row(code: string): Promise<void>;
  /** Places a fleet at random and starts. */
  fleet(): Promise<void>;
  /** Goes on from a pause or a hand-over. */
  proceed(): Promise<void>;
}

export function pointer(table: Table): Hands {
  const press = (name: RegExp): Promise<void> => table.press(table.button(name));
  return {
    pick: (cell) => table.press(table.cell(cell)),
    async row(code) {
      for (const digit of code) {
        const peg = table.board.getByRole('toolbar').getByRole('button', { name: digit });
        await table.press(peg.or(table.cell(`color:${digit}`)));
      }
      await press(/^(Check|Hide it|play|Comprobar|Esconder)$/);
    },
    async fleet() {
      await press(/^(Shuffle|Al azar)$/i);
      await press(/^(Start|place|Empezar)$/);
    },
    proceed: () => press(/^(Continue|I have the screen|Continuar|Ya tengo la pantalla)$/),
  };
}

/** Presses Tab until something has the focus. */
export async function tabTo(target: Locator): Promise<void> {
  const MOST_STOPS = 40;
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

/** The arrows and Enter, on the drawn boards. */
export function arrows(table: Table): Hands {
  const { keyboard } = table.page;
  return {
    async pick(cell) {
      const { down, right } = await table.cell(cell).evaluate((target) => {
        const place = (element: Element | null): [number, number] => {
          const rows = [...document.querySelectorAll('[role="row"]')];
          const row = rows.findIndex((each) => each.contains(element));
          return [
            row,
            [...(rows[row]?.children ?? [])].findIndex((each) => each.contains(element)),
          ];
        };
        const [from, to] = [place(document.activeElement), place(target)];
        return { down: to[0] - from[0], right: to[1] - from[1] };
      });
      // Left and up come first, as the last row may be short.
      const steps = { ArrowLeft: -right, ArrowUp: -down, ArrowDown: down, ArrowRight: right };
      for (const [key, count] of Object.entries(steps))
        for (let step = 0; step < count; step++) await keyboard.press(key);
      await expect(table.cell(cell)).toBeFocused();
      await keyboard.press('Enter');
    },
    row: (code) => keyboard.type(`${code}\n`),
    async fleet() {
      await tabTo(table.button(/^(Shuffle|Al azar)$/));
      await keyboard.press('Enter');
      await tabTo(table.button(/^(Start|Empezar)$/));
      await keyboard.press('Enter');
    },
    proceed: () => keyboard.press('Enter'),
  };
}

/** Moves in the terminal's notation, typed wherever the focus is. */
export function typing({ page: { keyboard } }: Table): Hands {
  const line = (text: string): Promise<void> => keyboard.type(`${text}\n`);
  return { pick: line, row: line, fleet: () => line('random'), proceed: () => line('') };
}

export function cellsOf(fleet: string): string[] {
  const places = fleet.split(' ');
  return (Object.keys(FLEET) as Ship[]).flatMap((ship, index) => {
    const place = places[index] ?? '';
    const cell = 'ABCDEFGHIJ'.indexOf(place.charAt(0)) * SIZE + parseInt(place.slice(1)) - 1;
    return shipCells({ ship, cell, across: place.endsWith('h') }).map(cellName);
  });
}

export function letterOf(answer: number): string {
  return 'ABCD'.charAt(answer);
}

/** The keys that spell a word, once each. */
export function lettersOf(word: string): string[] {
  const plain = word.normalize('NFD').replaceAll('n\u0303', 'ñ');
  return [...new Set(plain.match(/[a-zñ]/g))];
}

/** Makes a move of a game's test kit, and waits for it to be announced and answered. */
export function makeMove(table: Table, hands: Hands, { input, text }: BoardMove): Promise<void> {
  return table.move(() => {
    if (input === 'cell') return hands.pick(text);
    if (input === 'row') return hands.row(text);
    return input === 'fleet' ? hands.fleet() : table.page.keyboard.type(`${text}\n`);
  });
}

/** Leaves a pause or a hand-over for the phase that should follow it. */
export async function goOn(table: Table, hands: Hands, next = 'turn'): Promise<void> {
  await hands.proceed();
  await table.reaches(next);
  await table.seated();
}

/** Plays the game on the table against the computer, and checks that each move was told once. */
export async function playToTheEnd(table: Table, hands: Hands): Promise<void> {
  const { game, deal, entries: opening } = await table.record();
  const before = (await table.heard()).length;
  const module = await loadGame(game);
  for (;;) {
    const match = Match.replay(module, await table.record());
    if (!match.ok) throw new Error(`The stored game does not replay: ${match.problem.code}`);
    if (match.value.outcome) break;
    if ((await table.phase()) !== 'turn') await goOn(table, hands);
    await makeMove(table, hands, TEST_KITS[game].nextMove(match.value.view(0), deal));
  }
  await table.reaches('over');
  await expect(table.ending).toBeFocused();
  const { entries } = await table.record();
  expect((await table.heard()).length - before).toBe(entries.length - opening.length);
}
