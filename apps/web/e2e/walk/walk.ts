import type { Locator, Page } from '@playwright/test';
import {
  type GameId,
  type GameModule,
  type Language,
  Match,
  type Random,
  type Seat,
  type StoredGame,
} from '@worldcraft/core';
import { tableMessages } from '../../src/lib/table/messages.ts';
import { Table } from '../support/playing.ts';
import { expect } from '../support/site.ts';
import { type BoardMove, TEST_KITS } from '../support/test-kits.ts';

/** One visitor's way through a game, and what its steps need to know. */
export class Walk {
  readonly page: Page;
  readonly table: Table;
  readonly module: GameModule;
  readonly kit: (typeof TEST_KITS)[GameId];
  readonly random: Random;
  readonly text: typeof tableMessages.en;
  isFirstGame = true;
  /** How many times the page has been compared with a twin's. */
  twins = 0;

  constructor(page: Page, module: GameModule, game: GameId, random: Random, language: Language) {
    this.page = page;
    this.table = new Table(page, false);
    this.module = module;
    this.kit = TEST_KITS[game];
    this.random = random;
    this.text = tableMessages[language];
  }

  replay(record: StoredGame): Match {
    const match = Match.replay(this.module, record);
    if (!match.ok) throw new Error(`The stored game does not replay: ${match.problem.code}`);
    return match.value;
  }

  /** Whose board should be on show, going by the rules alone. */
  async findViewer(): Promise<Seat | 'spectator'> {
    const [record, phase] = [await this.table.record(), await this.table.phase()];
    if (record.players[1]?.kind !== 'person') return 0;
    if (phase === 'handover') return 'spectator';
    return (phase === 'turn' ? this.replay(record).toAct[0] : record.entries.at(-1)?.seat) ?? 0;
  }

  /**
   * Waits for a page that has just opened a game. If it asks who is looking, it must have something
   * to hide, and a turn is then taken up again. Resolves to whether it asked.
   */
  async takeScreen(table: Table, phase: string | null | undefined): Promise<boolean> {
    await table.seated();
    if (phase === 'handover' || (await table.phase()) !== 'handover') return false;
    const { game } = this.module;
    const match = this.replay(await table.record());
    const isSecret = match.toAct.some((seat) => game.isSecret?.(match.view(seat)));
    expect(game.privateBoards === true || isSecret).toBe(true);
    if (phase === 'turn') {
      await table.button(this.text.ready).click();
      await table.reaches('turn');
      await table.seated();
    }
    return true;
  }

  /** A legal move: against the computer mostly the kit's good one, and otherwise any. */
  chooseMove(record: StoredGame): string {
    const { kit, random } = this;
    const [seat = 0] = this.replay(record).toAct;
    const view = this.replay(record).view(seat);
    const isAlone = record.players[1]?.kind !== 'person';
    let text = isAlone && record.entries.length !== 2 ? kit.nextMove(view, record.deal).text : '';
    while (!this.replay(record).play(seat, text, random).ok) text = kit.candidate(view, random);
    return text;
  }

  /** Makes all of a move but the last press, and gives what that is to be on. */
  async prepareMove(text: string, interrupt: () => Promise<void>): Promise<Locator> {
    const { table, page } = this;
    const isCell = (await table.cell(text).count()) > 0;
    const input: BoardMove['input'] = isCell ? 'cell' : this.kit.opening.move.input;
    const actions = table.board.locator('.actions button');
    if (input === 'cell') return table.cell(text);
    if (input === 'secret') {
      await table.board.getByRole('textbox').first().fill(text);
      return table.board.locator('form button');
    }
    const half = text.length / 2;
    await (input === 'row' ? page.keyboard.type(text.slice(0, half)) : actions.nth(1).click());
    await expect
      .poll(async () => (await table.record()).checkpoint?.draft?.text ?? '')
      .not.toBe('');
    await interrupt();
    if (input === 'row') await page.keyboard.type(text.slice(half));
    return actions.last();
  }
}
