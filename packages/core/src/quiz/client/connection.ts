import type { Problem } from '../../kit/result.ts';
import type { QuizAction } from '../terms.ts';
import type { QuizUpdate } from '../view.ts';

/** How a device stands with its quiz's room. */
export interface QuizLink {
  readonly link: 'connecting' | 'connected' | 'lost';
  /** These are empty on one screen. `url` is the link to give to pupils. */
  readonly server: string;
  readonly code: string;
  readonly url: string;
  /** Why this device is out of the room for good, if it is. */
  readonly closed: Problem | null;
}

export interface QuizListener {
  update(update: QuizUpdate): void;
  link(changes: Partial<QuizLink>): void;
}

/** A session's way to its quiz's room, which may be in this process or far away. */
export interface QuizConnection {
  /** Resolves once the first update has come, or to the first problem. */
  readonly ready: Promise<Problem | undefined>;
  /** Called once. */
  watch(listener: QuizListener): void;
  /** Resolves once the action's entry is saved, or to why it was refused. A move waits for a lost link. */
  act(id: string, decision: number | null, action: QuizAction): Promise<Problem | undefined>;
  reconnect?(): void;
  close(): void;
}
