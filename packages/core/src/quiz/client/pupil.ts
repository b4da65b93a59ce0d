import type { Arcade } from '../../arcade.ts';
import { ok, refuse, type Result } from '../../kit/result.ts';
import type { RoomAddress } from '../../online/address.ts';
import type { OnlineServices } from '../../online/channel.ts';
import { PROTOCOL } from '../../online/wire.ts';
import { checkGuestName } from '../../players/alias.ts';
import { Documents } from '../../storage/documents.ts';
import { type QuizSeat, quizSeatKind } from '../../storage/quiz-seat.ts';
import { isAt } from '../../storage/seat.ts';
import type { QuizSummary } from '../view.ts';
import { Kept } from './kept.ts';
import { PupilSession } from './pupil-session.ts';
import { newRequestId, openChannel, RemoteConnection } from './remote-connection.ts';
import { QuizSession } from './session.ts';

/** By then a server on its default settings has deleted the room. */
const FORGET_AFTER_MS = 31 * 86_400_000;
/** After these a request may have been carried out, so its id is kept for the next try. */
const UNSURE = ['unreachable', 'unavailable', 'disconnected'];

/** An arcade's way into other people's quizzes. */
export class QuizPupil {
  readonly #arcade: Arcade;
  readonly #services: OnlineServices;
  readonly #seats: Documents<QuizSeat>;

  constructor(arcade: Arcade, services: OnlineServices) {
    this.#arcade = arcade;
    this.#services = services;
    this.#seats = new Documents(arcade.storage, quizSeatKind);
  }

  /** How a quiz stands, for someone who has yet to join. A match's code gives `not-a-quiz`. */
  async look({ server, code }: RoomAddress): Promise<Result<QuizSummary>> {
    const channel = openChannel(this.#services, server);
    const reply = await channel.sendOnce('look', { protocol: PROTOCOL, code });
    if (!reply) return refuse('unreachable', { server });
    return reply.ok ? ok(reply) : reply;
  }

  /** A player's seats, in one room or in any, the latest used first. */
  async seats(playerId: string, address?: RoomAddress): Promise<QuizSeat[]> {
    const seats = (await this.#arcade.tryWrite(this.#seats.readAll())) ?? [];
    return seats
      .filter((seat) => seat.player === playerId && (!address || isAt(seat, address)))
      .sort((a, b) => b.changedAt - a.changedAt);
  }

  /**
   * Takes a new seat, or goes back to the one that this player has under that name. With generated
   * nicknames, a name is given only to come back from another device.
   */
  async join(
    address: RoomAddress,
    playerId: string,
    typed?: string,
  ): Promise<Result<PupilSession>> {
    const checked = typed === undefined ? ok('') : checkGuestName(typed);
    if (!checked.ok) return refuse(checked.problems[0]?.code ?? 'name-length', {});
    const name = checked.value;
    const seats = await this.seats(playerId, address);
    const isSame = (other?: string): boolean => other?.toLowerCase() === name.toLowerCase();
    const held =
      seats.find((seat) => isSame(seat.name)) ?? seats.find((seat) => isSame(seat.typedName));
    const seat = this.#keep(held ?? this.#newSeat(address, playerId, name), held !== undefined);
    // It is stored before it is asked for, so that a lost answer cannot strand the name.
    await seat.save();
    const session = this.#open(seat);
    const refused = await session.ready;
    if (!refused) {
      await this.#forgetOld(playerId);
      return ok(session);
    }
    await session.close();
    if (!seat.value.token && !UNSURE.includes(refused.code)) await seat.remove();
    return { ok: false, problem: refused };
  }

  /** Goes back to a stored seat. The session is given at once, and waits for a server that is down. */
  resume(seat: QuizSeat, address?: RoomAddress): PupilSession {
    const kept = this.#keep(seat, true);
    if (address && isAt(seat, address)) kept.change({ server: address.server });
    return this.#open(kept);
  }

  /** Follows a quiz with no seat. */
  watch({ server, code }: RoomAddress): QuizSession {
    const request = { protocol: PROTOCOL, id: this.#newId(), code, watch: true };
    const connection = new RemoteConnection(this.#services, {
      server,
      enter: (channel) => channel.send('join', request),
      onAdmitted: () => undefined,
    });
    return new QuizSession({ connection, clock: this.#services.clock, newId: () => this.#newId() });
  }

  /** Forgets a seat. Its answers stay in the quiz. */
  forget(seat: QuizSeat): Promise<void> {
    return this.#keep(seat, true).remove();
  }

  #newId(): string {
    return newRequestId(this.#services);
  }

  #keep(seat: QuizSeat, isStored: boolean): Kept<QuizSeat> {
    return new Kept(this.#arcade, this.#services.clock, quizSeatKind, seat, isStored);
  }

  #newSeat({ server, code }: RoomAddress, player: string, name: string): QuizSeat {
    const { clock, random } = this.#services;
    return {
      ...{ id: `quiz-seat-${random.token(12)}`, player, server, code, url: '', name },
      ...(name !== '' && { typedName: name }),
      ...{ request: this.#newId(), token: null, info: null, done: false, changedAt: clock.now() },
    };
  }

  #open(seat: Kept<QuizSeat>): PupilSession {
    const { server, code, request: id, name } = seat.value;
    const connection = new RemoteConnection(this.#services, {
      server,
      seat: seat.value,
      enter: (channel) =>
        channel.send('join', { protocol: PROTOCOL, id, code, name: name || undefined }),
      onAdmitted: ({ token, url }) => {
        seat.change({ token, url });
      },
    });
    const { clock } = this.#services;
    return new PupilSession({ connection, clock, newId: () => this.#newId() }, seat);
  }

  async #forgetOld(playerId: string): Promise<void> {
    const now = this.#services.clock.now();
    for (const seat of await this.seats(playerId))
      if (now - Math.max(seat.changedAt, seat.info?.due ?? 0) > FORGET_AFTER_MS)
        await this.forget(seat);
  }
}
