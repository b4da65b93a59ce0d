import { loadRenderer, type Renderer, toPlain } from '@worldcraft/ascii-render';
import {
  type ArcadeSession,
  computerIn,
  type Drafts,
  Narrator,
  type CellRatings,
  type Snapshot,
} from '@worldcraft/core';
import type { App } from '../../app.ts';
import { waitForRoom } from './full-disk.ts';
import { gameHelp } from './game-help.ts';
import { endingsOf } from '../../ui/choices.ts';
import type { Conclude, Dialog, Ending, Item } from '../../dialog.ts';
import { draftIn, respond } from '../../ui/slash.ts';
import { prompt } from '../../ui/plain/prompt.ts';

/** Clears the scroll-back too, where the rival's board would otherwise wait to be found. */
const WIPE = '\u001b[H\u001b[2J\u001b[3J';
const BLANK_LINES = 100;

/** One game, told line by line. */
export class PlainGame {
  readonly #app: App;
  readonly #session: ArcadeSession;
  readonly #renderer: Renderer;
  readonly #drafts: Drafts;
  readonly #atKeyboard = process.stdin.isTTY;
  #told: number;
  #board = '';
  #prompted = false;
  /** The decision of which part has been typed. Any other draft is a mere cursor, of no use here. */
  #begun: number | undefined;

  private constructor(app: App, session: ArcadeSession, renderer: Renderer) {
    this.#app = app;
    this.#told = session.snapshot.log.length;
    this.#session = session;
    this.#renderer = renderer;
    this.#drafts = session.drafts;
  }

  static async open(app: App, session: ArcadeSession): Promise<PlainGame> {
    return new PlainGame(app, session, await loadRenderer(session.game));
  }

  get #narrator(): Narrator {
    return new Narrator(this.#session, this.#app.language);
  }

  async play(dialog: Dialog, conclude: Conclude): Promise<Ending> {
    const [app, session] = [this.#app, this.#session];
    app.out.say('');
    app.out.say(`${session.module.listing.name[app.language]}. ${app.text.table.plainHelp}`);
    const unsubscribe = session.subscribe((snapshot) => {
      this.#report(snapshot);
      app.reader.nudge();
    });
    try {
      let ending: Ending | undefined;
      while (!ending && !(await session.settled()).outcome)
        ending = await (session.snapshot.heldBy
          ? waitForRoom(app, session)
          : this.#step(session.snapshot));
      if (ending) return ending;
    } finally {
      unsubscribe();
    }
    app.out.say(this.#narrator.status(session.snapshot, undefined));
    if (this.#narrator.misses(session.snapshot).length > 0) return 'misses';
    const gameSummary = await conclude();
    for (const sentence of gameSummary.tell()) app.out.say(sentence);
    if (gameSummary.dealCode) {
      const { dealCommand } = await import('@worldcraft/core/challenges');
      app.out.say(app.text.coach.friend);
      app.out.raw(`${dealCommand(session.game, gameSummary.dealCode)}\n`);
    }
    const items = (): Item<Ending>[] =>
      endingsOf(app, session, { ...gameSummary, dealCode: undefined });
    return (
      (await dialog.choose(() => ({ title: app.text.table.whatNow, items: items() }))) ?? 'menu'
    );
  }

  async #showHint(line: string): Promise<void> {
    const { hint } = await this.#session.settled();
    if (!hint) return;
    this.#report(this.#session.snapshot, hint.ratings);
    const draft = this.#drafts.current(draftIn(line));
    this.#app.out.say(hint.say(this.#app.language, draft).join(' '));
  }

  /** Tells what has happened since the last snapshot, and shows the board if that has changed. */
  #report({ log, view, phase, decision }: Snapshot, ratings?: CellRatings): void {
    const { out, language, display } = this.#app;
    if (this.#prompted) out.raw('\n');
    this.#prompted = false;
    for (const event of log.slice(this.#told)) out.say(this.#narrator.tell(event));
    this.#told = log.length;
    if (!view) {
      this.#board = '';
      if (process.stdout.isTTY) out.raw(display.dumb ? '\n'.repeat(BLANK_LINES) : WIPE);
      return;
    }
    const canvas = {
      language,
      width: out.width,
      unicode: false,
      terse: true,
      names: this.#narrator.names,
    };
    const board = this.#renderer.draw(
      view,
      {
        draft: decision === this.#begun ? this.#drafts.current() : undefined,
        paused: phase === 'pause',
        ratings,
      },
      canvas,
    );
    if (toPlain(board) !== this.#board) out.lines(board);
    this.#board = toPlain(board);
  }

  /** A script is never held up. A person is, before a hand-over and before a clock starts. */
  #waitsForEnter({ phase }: Snapshot): boolean {
    const { players, record } = this.#session;
    const shared = players.length > 1 && !computerIn(players);
    return this.#atKeyboard && (phase === 'handover' || shared || Boolean(record.options.seconds));
  }

  async #step(snapshot: Snapshot): Promise<Ending | undefined> {
    const [app, session] = [this.#app, this.#session];
    const { phase, decision } = snapshot;
    const proceed = (): Promise<undefined> => {
      session.proceed(decision);
      return Promise.resolve(undefined);
    };
    const draft = this.#drafts.current();
    const status = this.#narrator.status(snapshot, draft);
    if (phase !== 'turn' && !this.#waitsForEnter(snapshot)) {
      if (status !== '') app.out.say(status);
      return proceed();
    }

    const line = await this.#read(snapshot, status);
    if (line === undefined || (phase === 'turn' && line.trim() === '')) return undefined;
    const move = phase === 'turn' ? (typed: string) => this.#drafts.enter(typed) : proceed;
    const response = await respond(app, session, line.trim() === '?' ? '/help' : line, move);
    if (response === 'menu' || response === 'quit') return response;
    if (response === 'help') app.out.lines(gameHelp(app, session, app.out.width));
    else if (response === 'hint') await this.#showHint(line);
    else if (response !== 'done') app.out.say(response.message);
    if (this.#drafts.current() !== draft) this.#begun = decision;
    // Part of a move, or a change of language, alters the board without a new snapshot.
    if (session.snapshot === snapshot && snapshot.view && response !== 'hint')
      this.#report(snapshot);
    return undefined;
  }

  async #read({ phase, decision, masked }: Snapshot, status: string): Promise<string | undefined> {
    const { out, reader, text } = this.#app;
    const notes = [
      phase !== 'turn' && text.table.pressEnter,
      masked && this.#atKeyboard && text.table.hidden,
      phase === 'turn' &&
        this.#session.timeLeft &&
        text.table.secondsLeft(this.#session.timeLeft.seconds),
    ];
    // Echo goes off before the prompt goes up, so that not even a quick first key shows.
    reader.mask(masked);
    out.say([status, ...notes].filter(Boolean).join(' '));
    this.#prompted = this.#atKeyboard;
    const session = this.#session;
    const line = await prompt(
      reader,
      out,
      () => !session.snapshot.heldBy && session.snapshot.decision === decision,
    );
    this.#prompted = false;
    reader.mask(false);
    if (masked && this.#atKeyboard) out.raw('\n');
    return line;
  }
}
