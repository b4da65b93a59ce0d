import type { Renderer } from '@worldcraft/ascii-render';
import type { Stage } from '../../ui/full/stage.ts';
import type { Conclusion } from './conclusion.ts';
import { endingButtons, type EndingItem } from './endings.ts';
import type { GameSession } from './game-session.ts';
import type { Remote } from './remote.ts';

/** All that a game's screen is drawn from. */
export interface GameScreenState {
  readonly stage: Stage;
  readonly session: GameSession;
  readonly remote: Remote | undefined;
  readonly renderer: Renderer;
  typed: string;
  complaint: string | undefined;
  conclusion: Conclusion | undefined;
  /** The highlighted choice, once the game is over. */
  ending: number;
  /** How far a card that is too tall for the window has been scrolled. */
  readonly scroll: { lines: number };
}

export function buttonsOf({ stage, session, remote, conclusion }: GameScreenState): EndingItem[] {
  return remote?.ending.items() ?? endingButtons(stage.app, session, conclusion);
}

export function draftOf({ session, typed }: GameScreenState): unknown {
  return session.drafts.current(typed.startsWith('/') ? '' : typed);
}
