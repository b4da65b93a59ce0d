import type { Controls, Gesture, Step } from '../kit/controls.ts';
import type { GameTypes } from '../kit/game.ts';
import type { Problem } from '../kit/result.ts';
import type { Seat } from '../kit/seats.ts';
import type { Checkpoint } from '../match/checkpoint.ts';
import { LONGEST_MOVE } from '../match/match-rules.ts';
import type { Snapshot } from './snapshot.ts';

/** Where a device keeps how far a game has got since its last entry. */
export interface CheckpointStore {
  readonly checkpoint: Checkpoint;
  saveCheckpoint(change: Checkpoint): void;
}

export interface DraftParts<T extends GameTypes> {
  readonly controls: Controls<T>;
  readonly checkpoints: CheckpointStore;
  snapshot(): Snapshot<T>;
  /** The room's decision for a seat, which a rival's move does not change. */
  decisionOf(seat: Seat): number | null;
  submit(decision: number, move: string): Promise<Problem | undefined>;
}

interface HeldDraft<T extends GameTypes> {
  readonly decision: number | null;
  readonly draft: T['draft'];
  /** What the checkpoint had of it when it was last read or written. */
  readonly text: string;
}

/** Keeps each person's half-made move, and submits it to the session when it is whole. */
export class Drafts<T extends GameTypes = GameTypes> {
  readonly #parts: DraftParts<T>;
  readonly #held = new Map<Seat, HeldDraft<T>>();

  /** @internal A session makes its own. */
  constructor(parts: DraftParts<T>) {
    this.#parts = parts;
  }

  /** The draft on show, with whatever has been typed so far. There is none during a hand-over. */
  current(typed = ''): T['draft'] | undefined {
    const { seat, view, masked } = this.#parts.snapshot();
    if (!view) return undefined;
    const { draft } = this.#heldBy(seat, view);
    const previewed = typed !== '' && typed.length <= LONGEST_MOVE && !masked;
    return previewed ? this.#parts.controls.preview(draft, typed, view) : draft;
  }

  /** Whether the draft on show is part of a move, such as some ships, and not only a cursor. */
  get isBegun(): boolean {
    const { seat, view } = this.#parts.snapshot();
    return view !== null && this.#heldBy(seat, view).text !== '';
  }

  /** Makes a gesture, from where any typed text has left the draft. Resolves to the problem, if any. */
  async gesture(gesture: Gesture, typed = ''): Promise<Problem | undefined> {
    const { view } = this.#parts.snapshot();
    if (!view) return undefined;
    return this.#takeStep(this.#parts.controls.step(this.current(typed), gesture, view));
  }

  /** Enters a typed line: a move, or part of one. Resolves to the problem, if any. */
  async enter(typed: string): Promise<Problem | undefined> {
    const { view, seat } = this.#parts.snapshot();
    if (!view) return undefined;
    const before = this.#heldBy(seat, view);
    const part =
      typed.length <= LONGEST_MOVE && this.#parts.controls.enter?.(before.draft, typed, view);
    if (part) return this.#takeStep(part);
    const problem = await this.#takeStep({ draft: this.current(typed), move: typed });
    if (problem) this.#held.set(seat, before);
    return problem;
  }

  /**
   * @internal Moves the cursor to a move, or fills an empty row with it. A row that was emptied after
   * an earlier hint stays so when the game is opened again.
   */
  suggest(move: string, isNew: boolean): void {
    const isStored = this.#storedFor(this.#parts.snapshot().seat) !== undefined;
    if (isNew ? !this.isBegun : !isStored) void this.#takeStep({ draft: this.current(move) });
  }

  #storedFor(seat: Seat): string | undefined {
    const { draft } = this.#parts.checkpoints.checkpoint;
    const isOpen = draft?.seat === seat && draft.decision === this.#parts.decisionOf(seat);
    return isOpen ? draft.text : undefined;
  }

  #heldBy(seat: Seat, view: T['view']): HeldDraft<T> {
    const { controls } = this.#parts;
    const decision = this.#parts.decisionOf(seat);
    const text = this.#storedFor(seat) ?? '';
    const held = this.#held.get(seat);
    if (held?.decision === decision && held.text === text) return held;
    const restored = text === '' ? undefined : controls.storage?.read(text, view);
    const fresh = { decision, text, draft: restored ?? controls.begin(view, held?.draft) };
    this.#held.set(seat, fresh);
    return fresh;
  }

  async #takeStep({ draft, move, problem }: Step<T>): Promise<Problem | undefined> {
    const { controls, checkpoints } = this.#parts;
    const { decision: moment, seat, view } = this.#parts.snapshot();
    if (!view) return undefined;
    const { decision, text: before } = this.#heldBy(seat, view);
    const isKept = move === undefined && decision !== null;
    const text = isKept ? (controls.storage?.write(draft) ?? '') : before;
    this.#held.set(seat, { decision, draft, text });
    if (isKept && text !== before) checkpoints.saveCheckpoint({ draft: { seat, decision, text } });
    return move === undefined ? problem : this.#parts.submit(moment, move);
  }
}
