import type { Tone } from '@worldcraft/ascii-render';
import type { Problem } from '@worldcraft/core';
import type { Complaint } from '../../failures.ts';
import type { Ending, EndingItem } from './endings.ts';

export interface Notice {
  readonly text: string;
  readonly tone: Tone;
}

/** The choices with which a room's game ends. */
export interface RemoteEnding {
  items(): EndingItem[];
  /** Deals with one that stays in the game, as asking for a rematch does, and gives back any other. */
  take(ending: Ending): Promise<Ending | undefined>;
  /** Offers them as a menu, which follows the rival's offers. */
  choose(): Promise<Ending>;
}

/** What a room adds to a game's screens. It is only a type, so an offline game loads none of it. */
export interface Remote {
  readonly ending: RemoteEnding;
  /** Whether the room has closed, or gone on to another game. The screen then ends with `again`. */
  readonly isGone: boolean;
  /** Whether a move has been made, and is not yet on the board. */
  readonly isSending: boolean;
  /** Calls the listener at every change, until the function that it gives is called. */
  subscribe(listener: () => void): () => void;
  /** Who is connected. */
  labels(): string[];
  /** The time that is left to whoever is awaited, if their move is timed. */
  rivalClock(): string | undefined;
  /** What is wrong with the connection, or else the room's latest news. */
  notice(): Notice | undefined;
  /** The commands to show in the place of a game's keys, while the rival is awaited. */
  hints(): (readonly [string, string])[];
  /** The room's own commands, each as it is typed and with what it does. */
  commands(): (readonly [string, string])[];
  /** Obeys a line if it is the room's to obey. It may put another page on the screen. */
  obey(line: string): Promise<'done' | Complaint | undefined>;
  /** Makes a move if one is due. A person is not kept waiting for a slow answer. */
  play(move: () => Promise<Problem | undefined>): Promise<Problem | undefined>;
}
