import type { Arcade } from '../arcade.ts';
import type { GameId } from '../catalogue.ts';
import type { Language } from '../kit/messages.ts';
import type { Options } from '../kit/options.ts';
import { ok, type Problem, refuse, type Result } from '../kit/result.ts';
import type { StoredSeat } from '../storage/seat.ts';
import type { RoomAddress } from './address.ts';
import { Channel, type OnlineServices } from './channel.ts';
import { HeldSeat } from './held-seat.ts';
import { OnlineRoom, type RoomParts } from './online-room.ts';
import { keepRecord, ownRecord } from './own-record.ts';
import { readReply } from './received.ts';
import { SeatStore, standingIn } from './seat-store.ts';
import { PROTOCOL, type Reply, type Requests, type RoomSummary } from './wire.ts';

const ID_LENGTH = 32;

/** Someone at this device who is to take a seat. Only the name is sent. */
export interface Entrant {
  readonly playerId: string;
  readonly name: string;
  readonly language: Language;
  /** The inviter gives the game's. A friend gives only those that each seat of a duel chooses. */
  readonly options?: Options;
}

/** What a new room is for. */
export interface NewRoom {
  readonly server: string;
  readonly game: GameId;
  readonly clock?: number;
  /** The server's host key, if it has one. */
  readonly key?: string;
}

/** An arcade's way into rooms on any server. */
export class Online {
  readonly #arcade: Arcade;
  readonly #services: OnlineServices;
  readonly #seats: SeatStore;

  constructor(arcade: Arcade, services: OnlineServices) {
    this.#arcade = arcade;
    this.#services = services;
    this.#seats = new SeatStore(arcade.storage, services.clock);
  }

  /** Opens a room and takes seat 0. */
  create({ server, ...terms }: NewRoom, entrant: Entrant): Promise<Result<OnlineRoom>> {
    const { name, language, options } = entrant;
    const seat = this.#newSeat({ server, code: '' }, entrant);
    const request = { protocol: PROTOCOL, id: seat.request, kind: 'match' } as const;
    const held = new HeldSeat(this.#arcade, this.#seats, seat, false);
    return whenReady(
      this.#open(seat, held, (channel) =>
        channel.send('create', { ...request, ...terms, options, language, name }),
      ),
    );
  }

  /** Takes the player's own seat again, or the one that the address moves, or else the free one. */
  async join(address: RoomAddress, entrant: Entrant): Promise<Result<OnlineRoom>> {
    const { transfer } = address;
    const fresh = this.#newSeat(address, entrant);
    // It is stored before it is asked for, so that a lost answer cannot strand the seat.
    const adding = this.#seats.add(transfer ? { ...fresh, names: [] } : fresh, () => true);
    const stored = await this.#arcade.tryWrite(adding);
    const seat = stored ?? fresh;
    const held = new HeldSeat(this.#arcade, this.#seats, seat, stored !== undefined);
    const { name, language, options } = entrant;
    const asked = transfer ? { transfer } : { name, language, options };
    const room = await whenReady(this.#openSeat(address, held, asked));
    // The seat that was here had moved away, and is now to come back.
    const isBack = !room.ok && room.problem.code === 'seat-moved' && seat.token && transfer;
    return isBack && !(await this.seatAt(address, entrant.playerId))
      ? this.join(address, entrant)
      : room;
  }

  /** Opens a stored seat's room. It is given at once, and waits for a server that is down. */
  resume(seat: StoredSeat, language: Language): OnlineRoom {
    const held = new HeldSeat(this.#arcade, this.#seats, seat, true);
    return this.#openSeat(seat, held, { name: seat.names[0], language });
  }

  /** Enters a room as a spectator. */
  watch(address: RoomAddress): Promise<Result<OnlineRoom>> {
    const request = { protocol: PROTOCOL, code: address.code, watch: true };
    return whenReady(
      this.#open(address, undefined, (channel) =>
        channel.send('join', { ...request, id: this.#newId() }),
      ),
    );
  }

  /** How a room stands, for someone who has yet to enter it. It takes no seat. */
  async look(
    { server, code }: RoomAddress,
    token?: string,
    patienceMs?: number,
  ): Promise<Result<RoomSummary>> {
    const request = { protocol: PROTOCOL, code, token };
    const reply = await this.#connect(server).sendOnce('look', request, patienceMs);
    if (!reply) return refuse('unreachable', { server });
    return reply.ok ? ok(reply) : reply;
  }

  /** The seat that a player has in a room, or has pressed Join for. */
  async seatAt(address: RoomAddress, playerId: string): Promise<StoredSeat | undefined> {
    const seat = await this.#arcade.tryWrite(this.#seats.find(address, playerId));
    return seat?.token || seat?.names.length ? seat : undefined;
  }

  /** The server of a room in which anyone at this device has a seat, for a code typed without one. */
  async serverOf(code: string): Promise<string | undefined> {
    const seats = (await this.#arcade.tryWrite(this.#seats.all())) ?? [];
    return seats.find((seat) => seat.code === code && seat.token)?.server;
  }

  /**
   * Goes on with a seat by the address at which `seatAt` found it. One that a backup brought from the
   * server's own computer knows it only as `localhost`.
   */
  async readdress(seat: StoredSeat, { server }: RoomAddress): Promise<StoredSeat> {
    if (seat.server !== server)
      await this.#arcade.tryWrite(this.#seats.change(seat.id, { server }));
    return { ...seat, server };
  }

  /** The name under which a player last played online. */
  async lastName(playerId: string): Promise<string | undefined> {
    const seats = (await this.#arcade.tryWrite(this.#seats.all(playerId))) ?? [];
    return seats.flatMap(({ token, names, seat }) => (token && names[seat]) ?? [])[0];
  }

  /**
   * Asks a seat's server how the room stands. A game that has ended joins the history. Gives the seat
   * as it now is: unchanged if the server is out of reach or slower than `patienceMs`, and nothing if
   * it has moved away.
   */
  async refresh(seat: StoredSeat, patienceMs?: number): Promise<StoredSeat | undefined> {
    const seen = seat.token === null ? undefined : await this.look(seat, seat.token, patienceMs);
    const change = async (changes: Partial<StoredSeat>): Promise<StoredSeat> =>
      (await this.#arcade.tryWrite(this.#seats.change(seat.id, changes))) ?? seat;
    if (!seen?.ok)
      return seen?.problem.code === 'no-such-room' ? change({ standing: 'gone' }) : seat;
    if (seen.value.seat === null) {
      await this.#arcade.tryWrite(this.#seats.remove(seat.id));
      return undefined;
    }
    const { room, record } = seen.value;
    const stored = await this.#arcade.tryWrite(this.#seats.read(seat.id));
    if (!stored) return undefined;
    if (record) await keepRecord(this.#arcade, ownRecord(record, stored));
    const isSeen = stored.round === room.round && ['over', 'rematch'].includes(stored.standing);
    return change({
      names: room.names,
      standing: record && !isSeen ? 'result' : standingIn(seen.value, seat.seat),
      ...(room.round !== stored.round && { round: room.round, checkpoint: undefined }),
    });
  }

  /** Forgets a seat. An invitation is cancelled too, and is kept if someone has taken it up by now. */
  async discard(seat: StoredSeat): Promise<Problem | undefined> {
    if (seat.standing === 'invited') {
      const room = this.resume(seat, 'en');
      const refused = (await room.ready) ? undefined : await room.cancel();
      await room.close();
      if (refused) return refused;
    }
    await this.#seats.remove(seat.id);
    return undefined;
  }

  #newId(): string {
    return this.#services.random.token(ID_LENGTH);
  }

  #connect(server: string): Channel {
    return new Channel<Requests>(this.#services, server, readReply);
  }

  #newSeat({ server, code }: RoomAddress, { playerId, name }: Entrant): StoredSeat {
    const { clock, random } = this.#services;
    return {
      id: `seat-${random.token(12)}`,
      player: playerId,
      server,
      code,
      url: '',
      request: this.#newId(),
      token: null,
      seat: 0,
      game: '',
      names: [name],
      standing: 'joining',
      changedAt: clock.now(),
      round: 0,
    };
  }

  #openSeat(address: RoomAddress, held: HeldSeat, asked: object): OnlineRoom {
    const request = { protocol: PROTOCOL, id: held.seat.request, code: address.code };
    return this.#open(address, held, (channel) => channel.send('join', { ...request, ...asked }));
  }

  #open(
    { server, code }: RoomAddress,
    held: RoomParts['held'],
    enter: (channel: Channel) => Promise<Reply<'join'> | undefined>,
  ): OnlineRoom {
    const channel = this.#connect(server);
    const { clock } = this.#services;
    const newId = (): string => this.#newId();
    return new OnlineRoom({
      channel,
      clock,
      server,
      code,
      held,
      newId,
      enter: () => enter(channel),
    });
  }
}

async function whenReady(room: OnlineRoom): Promise<Result<OnlineRoom>> {
  const refused = await room.ready;
  if (!refused) return ok(room);
  await room.close();
  return { ok: false, problem: refused };
}
