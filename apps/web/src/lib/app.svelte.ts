import { content } from '@worldcraft/content';
import {
  Arcade,
  clockOf,
  type Language,
  languageOf,
  MemoryStore,
  Random,
  type StorageProblem,
  type Store,
} from '@worldcraft/core';
import { ANONYMOUS, type Player, type Standing, standingOf } from '@worldcraft/core/players';
import { messages, type Messages } from './messages/index.ts';
import { BrowserStore } from './storage/browser-store.ts';
import { seatInWorker } from './table/computer.ts';

/** Long enough for a mark to draw itself or a splash to settle. */
const PACE_MS = 700;

type Notice = keyof Messages['storage'];

/** Core's own words name files and folders, which mean nothing in a browser. */
const NOTICES: Record<StorageProblem['code'], Notice> = {
  'storage-denied': 'blocked',
  'storage-failed': 'blocked',
  'storage-busy': 'blocked',
  'storage-full': 'full',
  'newer-format': 'newer',
  damaged: 'damaged',
  'game-forked': 'forked',
};

/** What every page shares: the arcade, the language and the player. */
class App {
  readonly random = new Random(Math.random);
  language: Language = $state('en');
  player: Player = $state.raw(ANONYMOUS);
  #points: { id: string; points: number } | undefined = $state.raw();
  /** Trouble with storage that the player has not dismissed. */
  notices: readonly Notice[] = $state.raw([]);
  #told: readonly Notice[] = [];
  /** Until `open` finds a better store, and where there is none, play goes on in memory. */
  arcade = this.#arcadeOver(new MemoryStore());
  /** Whether what is stored outlives the page. */
  keepsData = false;

  get text(): Messages {
    return messages[this.language];
  }

  /** Where the player has got to. A guest has no standing. */
  get standing(): Standing | null {
    const { player } = this;
    if (player.kind !== 'registered') return null;
    return standingOf(player, this.#points?.id === player.id ? this.#points.points : 0);
  }

  /** Reads the player's points afresh. */
  async takeStock(): Promise<void> {
    const { kind, id } = this.player;
    if (kind === 'registered')
      this.#points = await this.attempt(() => this.arcade.gameStore.summary(id));
  }

  async open(): Promise<void> {
    this.language = navigator.languages.map(languageOf).find(Boolean) ?? 'en';
    await this.attempt(async () => {
      this.arcade = this.#arcadeOver(await BrowserStore.open());
      this.keepsData = true;
    });
    await this.followSettings();
  }

  /** Takes on the language and the player that the store has. */
  async followSettings(): Promise<void> {
    const settings = await this.attempt(() => this.arcade.settings.read());
    this.language = settings?.language ?? this.language;
    this.player = (await this.attempt(() => this.arcade.roster.current())) ?? ANONYMOUS;
    await this.takeStock();
  }

  /** Runs work that needs the store. A failure is told to the player, and gives `undefined`. */
  attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    return this.arcade.tryWrite(work());
  }

  async choose(player: Player): Promise<void> {
    this.player = player;
    await this.attempt(() => this.arcade.roster.choose(player));
    await this.takeStock();
  }

  async switchLanguage(): Promise<void> {
    this.language = this.language === 'es' ? 'en' : 'es';
    await this.attempt(() => this.arcade.settings.update({ language: this.language }));
  }

  dismiss(notice: Notice): void {
    // Lasting trouble is met again at every move. These two are news each time that they happen.
    if (notice === 'forked' || notice === 'damaged')
      this.#told = this.#told.filter((each) => each !== notice);
    this.notices = this.notices.filter((each) => each !== notice);
  }

  /** Gives up a store that cannot even be read, so that a game can still be played. */
  fallBackToMemory(): void {
    this.keepsData = false;
    this.arcade = this.#arcadeOver(new MemoryStore());
  }

  #arcadeOver(store: Store): Arcade {
    return new Arcade({
      store,
      content,
      clock: clockOf<ReturnType<typeof setTimeout>>(globalThis),
      random: this.random,
      pace: PACE_MS,
      seatComputer: seatInWorker,
      notify: ({ code }) => {
        const notice = NOTICES[code];
        if (this.#told.includes(notice)) return;
        this.#told = [...this.#told, notice];
        this.notices = [...this.notices, notice];
      },
    });
  }
}

export const app = new App();
