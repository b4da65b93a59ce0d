import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from './browser.ts';

const POLL_MS = 20;
/** After this long with no change, a press is taken to have been ignored. */
const PRESS_MS = 10_000;
/** Only guards against hangs. */
const WAIT_MS = 60_000;

export interface Screen {
  readonly phase: string;
  readonly heading: string;
  /** The cells that can be pressed. */
  readonly free: readonly string[];
  /** What every cell holds, in words. */
  readonly position: string;
  readonly log: string;
}

/** Runs in the page. Gives `null` until the page is ready for a press. */
function readScreen(): Screen | null {
  const board = document.querySelector<HTMLElement>('[data-phase]');
  const phase = board?.dataset.phase;
  if (!board || !phase || phase === 'thinking') return null;
  if (document.documentElement.hasAttribute('data-guarded')) return null;
  const cells = [...board.querySelectorAll<HTMLElement>('[data-cell]')];
  return {
    phase,
    heading: board.querySelector('h2')?.textContent.trim() ?? '',
    free: cells
      .filter((cell) => !cell.matches(':disabled, [aria-disabled="true"]'))
      .map((cell) => cell.dataset.cell ?? ''),
    position: cells.map((cell) => cell.getAttribute('aria-label') ?? cell.textContent).join('\n'),
    log: board.querySelector('[role="log"]')?.textContent ?? '',
  };
}

/** Runs in the page. Finds the middle of a control, once it can be pressed there. */
function locate(selector: string, name: string): [number, number] | null {
  if (document.documentElement.hasAttribute('data-guarded')) return null;
  const control = [...document.querySelectorAll(`[data-phase] ${selector}`)].find((each) =>
    new RegExp(name).test(each.getAttribute('aria-label') ?? each.textContent.trim()),
  );
  if (!control || control.matches(':disabled, [aria-disabled="true"]')) return null;
  control.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}

async function poll<T>(read: () => Promise<T | null>, limit: number): Promise<T | null> {
  for (const end = Date.now() + limit; Date.now() < end; await sleep(POLL_MS)) {
    const value = await read();
    if (value) return value;
  }
  return null;
}

/** Reads and presses a game's page as a person does. */
export class Player {
  readonly #browser: Browser;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  readScreen(): Promise<Screen> {
    return this.#waitFor('a screen to play on', () => this.#browser.evaluate(readScreen));
  }

  /** Waits for a move to be told, as a draft changes the board too. An ignored one can be tried again. */
  async readNextScreen(before: Screen): Promise<Screen> {
    const changed = async (): Promise<Screen | null> => {
      const screen = await this.readScreen();
      const isNext = (['phase', 'heading', 'log'] as const).some(
        (part) => screen[part] !== before[part],
      );
      return isNext ? screen : null;
    };
    return (await poll(changed, PRESS_MS)) ?? this.readScreen();
  }

  /** The title of a review, once the coach has given its verdict. */
  readReview(): Promise<string> {
    return this.#waitFor('a review', () =>
      this.#browser.evaluate(
        () => document.querySelector('main:has(.verdict) h1')?.textContent ?? null,
      ),
    );
  }

  pressCell(cell = ''): Promise<void> {
    return this.pressButton(/^/, `[data-cell="${cell}"]`);
  }

  async pressButton(name: RegExp, selector = 'button'): Promise<void> {
    const [x, y] = await this.#waitFor(`${selector} named ${name}`, () =>
      this.#browser.evaluate(locate, selector, name.source),
    );
    await this.#browser.click(x, y);
  }

  async #waitFor<T>(what: string, read: () => Promise<T | null>): Promise<T> {
    const value = await poll(read, WAIT_MS);
    if (value) return value;
    const text = await this.#browser.evaluate(() => document.body.innerText);
    throw new Error(`Waited in vain for ${what}. The page says:\n${text}`);
  }
}
