import { loadRenderer } from '@worldcraft/ascii-render';
import {
  type ArcadeSession,
  type Drafts,
  type Gesture,
  Narrator,
  type Snapshot,
} from '@worldcraft/core';
import { waitForRoom } from './full-disk.ts';
import { gameHelp } from './game-help.ts';
import type { Key } from '../../terminal/keyboard.ts';
import { endingsOf, matchItem } from '../../ui/choices.ts';
import type { Conclude, Ending } from '../../dialog.ts';
import { draftIn, readCommand, respond } from '../../ui/slash.ts';
import { runPager } from '../../ui/full/pager.ts';
import { edit, type Stage } from '../../ui/full/stage.ts';
import { gestureHints, gameFrame, type GameScreenState } from './game-frame.ts';

const TICK_MS = 200;
const STEPS: Partial<Record<Key['name'], number>> = { left: -1, up: -1, right: 1, down: 1 };

/** One game on a full screen: turns keys into gestures, typed moves and commands. */
export class FullGame {
  readonly #state: GameScreenState;
  #previous: Snapshot;
  #ticker: NodeJS.Timeout | undefined;

  private constructor(state: GameScreenState) {
    this.#state = state;
    this.#previous = state.session.snapshot;
  }

  static async open(stage: Stage, session: ArcadeSession): Promise<FullGame> {
    const renderer = await loadRenderer(session.game);
    return new FullGame({
      stage,
      session,
      renderer,
      drafts: session.drafts,
      typed: '',
      complaint: undefined,
      gameSummary: undefined,
      ending: 0,
      logFrom: 0,
    });
  }

  async play(conclude: Conclude): Promise<Ending> {
    const { stage, session } = this.#state;
    this.#show();
    const unsubscribe = session.subscribe((snapshot) => {
      this.#follow(snapshot);
      if (snapshot.outcome) void this.#summarise(conclude);
      stage.screen.keys.nudge();
    });

    try {
      for (;;) {
        const key = await stage.key(() => !session.snapshot.heldBy);
        const ending = await (key ? this.#press(key) : this.#waitForRoom());
        if (ending) return ending;
      }
    } finally {
      unsubscribe();
      clearInterval(this.#ticker);
    }
  }

  #show(): void {
    this.#state.stage.show(() => gameFrame(this.#state));
  }

  #follow(snapshot: Snapshot): void {
    const state = this.#state;
    const { screen } = state.stage;
    const previous = this.#previous;

    this.#previous = snapshot;
    // What was typed ahead of the computer's move still stands, but not what was for a lost turn.
    const turnEnded = previous.phase === 'turn' && previous.decision !== snapshot.decision;
    if (snapshot.outcome || turnEnded) state.typed = '';
    if (previous.phase === 'pause' && snapshot.view && !snapshot.outcome)
      state.logFrom = snapshot.log.length;
    state.ending = Math.max(
      endingsOf(state.stage.app, state.session, undefined).findIndex(
        ({ value }) => value === 'misses' || value === 'daily',
      ),
      0,
    );
    state.complaint = undefined;
    clearInterval(this.#ticker);
    if (snapshot.timeLimit !== null)
      this.#ticker = setInterval(() => {
        screen.refresh();
      }, TICK_MS).unref();
    screen.refresh();
  }

  /** Adds the summary to an ending, after the screen has shown it. */
  async #summarise(conclude: Conclude): Promise<void> {
    const state = this.#state;
    await new Promise(setImmediate);
    state.gameSummary = await conclude();
    state.stage.screen.refresh();
  }

  async #press(key: Key): Promise<Ending | undefined> {
    const state = this.#state;
    const { typed } = state;
    state.complaint = undefined;
    if (typed === '' && key.name === 'text' && key.text === '?') return this.#help();
    if (
      typed === '' &&
      key.name === 'text' &&
      key.text === '!' &&
      state.session.snapshot.phase === 'turn'
    ) {
      state.typed = '/hint';
      return this.#enter();
    }
    const gesture = this.#gestureOf(key);
    if (gesture) return this.#make(gesture);

    const edited = edit(typed, key);
    if (edited !== undefined) state.typed = edited.trimStart();
    else if (key.name === 'escape') return 'menu';
    if (state.session.snapshot.outcome) return this.#chooseEnding(key);
    return key.name === 'enter' ? this.#enter() : undefined;
  }

  #gestureOf(key: Key): Gesture | undefined {
    const { typed, stage, session } = this.#state;
    const { phase } = session.snapshot;
    if (phase !== 'turn' && phase !== 'thinking') return undefined;
    const { name } = key;
    if (name === 'up' || name === 'down' || name === 'left' || name === 'right')
      return { kind: 'arrow', direction: name };
    if (typed !== '' || phase !== 'turn') return undefined;
    if (name === 'text' && key.text === ' ') return { kind: 'rotate' };
    if (name === 'tab') return { kind: 'shuffle', random: stage.app.random };
    if (name === 'backspace') return { kind: 'back' };
    return name === 'enter' ? { kind: 'confirm' } : undefined;
  }

  async #make(gesture: Gesture): Promise<undefined> {
    const state = this.#state;
    const { typed, drafts, session, stage } = state;
    const before = drafts.current();
    // Typing that has steered the draft is taken over by the arrows. Any other is left to be finished.
    if (drafts.current(typed) !== before) state.typed = '';
    const problem = await drafts.gesture(gesture, typed);
    state.complaint = problem && new Narrator(session, stage.app.language).explain(problem);
    return undefined;
  }

  async #enter(): Promise<Ending | undefined> {
    const state = this.#state;
    const { session, stage, drafts, typed } = state;
    const { phase, decision } = session.snapshot;
    state.typed = '';
    if (phase !== 'turn' && !readCommand(typed)) {
      session.proceed(decision);
      // A move typed while the computer thinks is played as soon as it has finished.
      if (phase !== 'thinking' || (await session.settled()).phase !== 'turn' || typed === '')
        return undefined;
    }
    const response = await respond(stage.app, session, typed, (line) => drafts.enter(line));
    if (response === 'help') return this.#help();
    if (response === 'menu' || response === 'quit') return response;
    if (response === 'hint') state.typed = draftIn(typed);
    else if (response !== 'done') state.complaint = response.message;
    return undefined;
  }

  async #chooseEnding(key: Key): Promise<Ending | undefined> {
    const state = this.#state;
    const { app } = state.stage;
    const items = endingsOf(app, state.session, state.gameSummary);
    const step = STEPS[key.name] ?? 0;
    if (step !== 0) state.typed = '';
    const match = matchItem(items, state.typed);
    state.ending = match
      ? items.indexOf(match)
      : (state.ending + step + items.length) % items.length;
    if (key.name !== 'enter') return undefined;
    if (match || state.typed === '') return items[state.ending]?.value;

    const command = readCommand(state.typed);
    state.typed = '';
    if (command === 'help') return this.#help();
    if (command === 'lang') await app.switchLanguage();
    else state.complaint = app.text.menus.notListed;
    return undefined;
  }

  async #waitForRoom(): Promise<Ending | undefined> {
    const { stage, session } = this.#state;
    const ending = await waitForRoom(stage.app, session);
    if (!ending) this.#show();
    return ending;
  }

  async #help(): Promise<undefined> {
    const { stage, session } = this.#state;
    const { app } = stage;
    await runPager(stage, () => {
      const { view } = session.snapshot;
      const { keys } = app.text;
      const gestures = view
        ? gestureHints(stage, session.module.texts[app.language].gestures(view))
        : [];
      const hints = [
        ...gestures,
        ['Esc', keys.menu],
        ['F2', keys.language],
        ['Ctrl-C', keys.leave],
      ] as const;
      return {
        title: app.text.table.helpTitle,
        body: ({ width }) => gameHelp(app, session, width, hints),
      };
    });
    this.#show();
    return undefined;
  }
}
