import type { Line, Area } from '@worldcraft/ascii-render';
import type { ArcadeSession, Difficulty } from '@worldcraft/core';

export interface Page {
  readonly title: string;
  body?(room: Area): Line[];
}

export interface Item<T> {
  readonly value: T;
  readonly label: string;
  /** Shown beside the label. On a narrow screen it goes under the list, unless it can be adjusted. */
  readonly detail?: string;
  /** What is typed to pick it, if not its place in the list. */
  readonly key?: string;
  /** Other words that pick it. */
  readonly names?: readonly string[];
  /** Steps through its values in place, for the left and right arrows. */
  adjust?(step: 1 | -1): void;
}

export interface Menu<T> extends Page {
  readonly items: readonly Item<T>[];
  /** The value on which the highlight starts. */
  readonly initial?: T;
  /** The first screen, which shows the banner in place of a title. */
  readonly home?: boolean;
  /** What Esc gives, where it is a step back and not the way out. */
  readonly onEscape?: T;
}

export interface Field<Back = never> extends Page {
  readonly label: string;
  /** Shown under the field as it is typed in. */
  aid?(typed: string, room: Area): Line[];
  /** What is wrong with an answer. While there is something, the field is asked for again. */
  check(typed: string): readonly string[];
  /** What Esc gives, where it is a step back and not the way out. */
  readonly onEscape?: Back;
}

/** One step of a replay, or the page that comes before it. */
export interface Slide {
  body(room: Area): Line[];
  readonly caption?: (width: number) => Line[];
  /** Whether it shows a slip, which the player may want to jump to. */
  readonly flagged?: boolean;
}

/** `misses` asks to see what a practice game missed, and `harder` to play again a level up. */
export type Ending = 'again' | 'menu' | 'quit' | 'misses' | 'review' | 'share' | 'harder' | 'daily';

/** What follows from a game that has just ended. */
export interface GameSummary {
  /** The difficulty to suggest. */
  readonly harder: Difficulty | undefined;
  readonly dealCode: string | undefined;
  /** Accuracy, points and levels, in the language of the moment. */
  tell(): string[];
}

/** Gives the gameSummary of the game in hand, once it is over. It is worked out only once. */
export type Conclude = () => Promise<GameSummary>;

/**
 * Talks to the player, on a full screen or line by line. Pages are passed as functions because the
 * language may change while one is up. `undefined` means that the player went back.
 */
export interface Dialog {
  choose<T>(menu: () => Menu<T>): Promise<T | undefined>;
  ask<Back = never>(field: () => Field<Back>): Promise<string | Back | undefined>;
  show(page: () => Page): Promise<void>;
  browse(title: () => string, slides: readonly Slide[]): Promise<void>;
  /** Plays until the player leaves, or the game has ended and they have chosen what comes next. */
  play(session: ArcadeSession, conclude: Conclude): Promise<Ending>;
  dropTypedAhead(): Promise<void>;
  close(): void;
}
