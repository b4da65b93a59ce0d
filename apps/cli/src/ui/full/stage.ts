import { graphemes, type Line, wrap } from '@worldcraft/ascii-render';
import { explainStorageProblem, LONGEST_MOVE } from '@worldcraft/core';
import type { App } from '../../app.ts';
import type { Key } from '../../terminal/keyboard.ts';
import { Screen } from '../../terminal/screen.ts';
import { compose, type Density, type Frame } from './frame.ts';

/** The text after a key, or `undefined` if that key does not edit it. */
export function edit(typed: string, key: Key): string | undefined {
  if (key.name === 'text')
    return typed.length > LONGEST_MOVE ? typed : (typed + key.text).normalize();
  if (typed === '') return undefined;
  if (key.name === 'backspace') return graphemes(typed).slice(0, -1).join('');
  return key.name === 'clear' || key.name === 'escape' ? '' : undefined;
}

/** What all full screens share: the terminal, the language key, and news from storage. */
export class Stage {
  readonly app: App;
  readonly screen: Screen;
  /** The notices before this one have been on show, and a key has been pressed since. */
  #dismissed = 0;
  #shown = 0;

  constructor(app: App) {
    this.app = app;
    this.screen = new Screen(app.display, () => process.emit('SIGINT'));
  }

  /** The name of the arrow keys, in the signs that the terminal has. */
  arrows(which: 'all' | 'vertical' | 'horizontal'): string {
    if (!this.app.display.unicode) return this.app.text.keys[which];
    return { all: '←↑↓→', vertical: '↑↓', horizontal: '←→' }[which];
  }

  show(frame: () => Frame): void {
    this.screen.show((size) => {
      const current = frame();
      const footer = (width: number, density: Density): Line[] => [
        ...this.#notices(width),
        ...(current.footer?.(width, density) ?? []),
      ];
      return compose({ ...current, footer }, size, this.app.display.unicode);
    });
  }

  /** The next key. The screen is redrawn after whatever it leads to. */
  key(): Promise<Key>;
  /** Nothing, once it is no longer wanted, which is asked after each nudge of the keys. */
  key(wanted: () => boolean): Promise<Key | undefined>;
  async key(wanted?: () => boolean): Promise<Key | undefined> {
    for (;;) {
      this.screen.refresh();
      const key = await this.screen.keys.take(wanted);
      if (!key) return undefined;
      this.#dismissed = this.#shown;
      if (key.name !== 'f2') return key;
      await this.app.switchLanguage();
    }
  }

  #notices(width: number): Line[] {
    const { notices, language } = this.app;
    this.#shown = notices.length;
    return notices
      .slice(this.#dismissed)
      .flatMap((problem) =>
        wrap(explainStorageProblem(problem, language), width, { tone: 'warning' }),
      );
  }
}
