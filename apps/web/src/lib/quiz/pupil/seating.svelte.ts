import type { Problem } from '@worldcraft/core';
import type { RoomAddress } from '@worldcraft/core/online';
import {
  type PupilSession,
  QuizPupil,
  type QuizSeat,
  type QuizSummary,
} from '@worldcraft/core/quiz';
import { io } from 'socket.io-client';
import { app } from '$lib/app.svelte.ts';
import { addressOf } from '$lib/online/address.ts';
import { clock, random } from '$lib/online/services.ts';
import { readTabSeat, writeTabSeat } from './tab-seat.ts';

const LOOK_AGAIN_MS = 4000;

/** One tab's way into a quiz: finding its seat, or looking from outside until it has one. */
export class Seating {
  session: PupilSession | undefined = $state.raw();
  /** The quiz as it is seen from outside. */
  seen: QuizSummary | undefined = $state.raw();
  /** The seats of all who have played it on this device. */
  seats: readonly QuizSeat[] = $state.raw([]);
  problem: Problem | undefined = $state.raw();
  isJoining = $state(false);
  readonly #pupil = new QuizPupil(app.arcade, { io, clock, random });
  readonly #address: RoomAddress;
  readonly #playerId: string;
  readonly #place: Pick<QuizSeat, 'code' | 'player'>;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #isOver = false;

  constructor(code: string, playerId: string) {
    this.#address = addressOf(code);
    this.#playerId = playerId;
    this.#place = { code, player: playerId };
  }

  /** Returns to this tab's seat or, in a new tab, to the one last used. */
  async open(): Promise<void> {
    const own = readTabSeat(this.#place);
    const seats = await this.#pupil.seats(this.#playerId, this.#address);
    const seat = own === undefined ? seats[0] : (seats.find(({ id }) => id === own?.id) ?? own);
    if (seat) this.resume(seat);
    else await this.#look();
  }

  resume(seat: QuizSeat): void {
    this.#sit(this.#pupil.resume(seat, this.#address));
  }

  async join(name?: string): Promise<void> {
    if (this.isJoining) return;
    this.isJoining = true;
    this.problem = undefined;
    const joined = await this.#pupil.join(this.#address, this.#playerId, name);
    this.isJoining = false;
    if (joined.ok) this.#sit(joined.value);
    else this.problem = joined.problem;
    if (['room-locked', 'quiz-over'].includes(this.problem?.code ?? '')) await this.#look();
  }

  /** Makes way for someone else. The seat stays on the device. */
  async leave(problem?: Problem): Promise<void> {
    const { session } = this;
    // The seat may be good again after a reload, if only the site was too old or the room away.
    const isGone = !problem || problem.code === 'seat-moved' || !session?.seat.token;
    if (isGone) writeTabSeat(this.#place, null);
    this.session = this.seen = undefined;
    this.problem = problem;
    await session?.close();
    await this.#look();
  }

  close(): void {
    this.#isOver = true;
    clearTimeout(this.#retry);
    void this.session?.close();
  }

  #sit(session: PupilSession): void {
    clearTimeout(this.#retry);
    this.session = session;
    this.problem = undefined;
    writeTabSeat(this.#place, session.seat);
    session.subscribe(({ closed, view }) => {
      // A mark stays on show when the host deletes the room.
      if (!closed || (closed.code === 'no-such-room' && view?.phase === 'over')) return;
      if (!session.seat.token) void this.#pupil.forget(session.seat);
      void this.leave(closed);
    });
    if (this.#isOver) this.close();
  }

  /** It keeps looking for as long as the quiz is locked, or its server out of reach. */
  async #look(): Promise<void> {
    const seats = await this.#pupil.seats(this.#playerId, this.#address);
    this.seats = seats.filter(({ token, name }) => token && name);
    const reply = await this.#pupil.look(this.#address);
    if (this.session || this.#isOver) return;
    if (!reply.ok) this.problem = reply.problem;
    else if (['room-locked', 'unreachable'].includes(this.problem?.code ?? ''))
      this.problem = undefined;
    if (reply.ok) this.seen = reply.value;
    clearTimeout(this.#retry);
    if (reply.ok ? reply.value.entrance === 'locked' : reply.problem.code !== 'no-such-room')
      this.#retry = setTimeout(() => void this.#look(), LOOK_AGAIN_MS);
  }
}
