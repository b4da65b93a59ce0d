import type { Problem } from '../../kit/result.ts';
import { MAX_TEXT } from '../../questions/limits.ts';
import type { QuizSeat } from '../../storage/quiz-seat.ts';
import type { Kept } from './kept.ts';
import { QuizSession, type SessionParts, type Unsent } from './session.ts';

/** A pupil's stay in a quiz. Their seat, their half-made answer and one on its way outlast a reload. */
export class PupilSession extends QuizSession {
  readonly #seat: Kept<QuizSeat>;

  /** @internal `QuizPupil` makes them. */
  constructor(parts: SessionParts, seat: Kept<QuizSeat>) {
    super(parts);
    this.#seat = seat;
    this.subscribe(({ info, view, closed }) => {
      // A room that has gone may be back, as its server may only have lost its folder for now.
      if (closed?.code === 'seat-moved') void seat.remove();
      else if (closed) seat.change({ done: true });
      else if (view?.name) seat.change({ info, name: view.name, done: view.phase === 'over' });
    });
    if (seat.value.unsent) void this.send(seat.value.unsent);
  }

  get seat(): QuizSeat {
    return this.#seat.value;
  }

  /** What `keepDraft` was last given for the question on show. */
  get draft(): string {
    const { draft } = this.seat;
    return draft?.decision === this.snapshot.decision ? draft.text : '';
  }

  keepDraft(text: string): void {
    const { decision } = this.snapshot;
    if (decision !== null)
      this.#seat.change({ draft: { decision, text: text.slice(0, MAX_TEXT) } });
  }

  override async close(): Promise<void> {
    await super.close();
    await this.#seat.save();
  }

  protected override async send(unsent: Unsent): Promise<Problem | undefined> {
    this.#seat.change({ unsent });
    const refused = await super.send(unsent);
    if (refused?.code !== 'disconnected') this.#seat.change({ unsent: undefined });
    return refused;
  }
}
