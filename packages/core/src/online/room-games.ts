import { type GameId, loadGame } from '../catalogue.ts';
import { type Clock, isoDate, localDate } from '../kit/calendar.ts';
import type { Update } from '../session/connection.ts';
import type { CheckpointStore } from '../session/drafts.ts';
import { type GameInfo, infoOf } from '../session/snapshot.ts';
import { gameEventsOf } from './events.ts';
import type { HeldSeat } from './held-seat.ts';
import { OnlineSession, RemoteConnection, type RoomLink } from './online-session.ts';
import { standingIn } from './seat-store.ts';
import type { RoomInfo, WireUpdate } from './wire.ts';

interface Game {
  readonly round: number;
  readonly connection: RemoteConnection;
  readonly session: OnlineSession;
}

/** A spectator makes no move and passes no pause. */
const NO_CHECKPOINTS: CheckpointStore = {
  checkpoint: {},
  saveCheckpoint: () => undefined,
};

/** Turns a room's updates into a session for each of its games, and keeps the seat up with them. */
export class RoomGames {
  readonly #link: RoomLink;
  readonly #held: HeldSeat | undefined;
  readonly #clock: Clock;
  #game: Game | undefined;

  constructor(link: RoomLink, held: HeldSeat | undefined, clock: Clock) {
    this.#link = link;
    this.#held = held;
    this.#clock = clock;
  }

  get session(): OnlineSession | null {
    return this.#game?.session ?? null;
  }

  /** `isWhole` says that the update has all the events so far, as the first after joining does. */
  async take(sent: WireUpdate, room: RoomInfo, isWhole: boolean): Promise<void> {
    const held = this.#held;
    const { round, game, names } = room;
    if (held && held.seat.round !== round) held.change({ round, checkpoint: undefined });
    const update = round > 0 ? await this.#follow(sent, room, isWhole) : undefined;
    const standing =
      update?.saved === false ? 'result' : standingIn({ ...sent, room }, sent.seat ?? 0);
    held?.change({ game, names, standing });
  }

  async #follow(
    sent: WireUpdate,
    room: RoomInfo,
    isWhole: boolean,
  ): Promise<Update<object, GameId>> {
    let game = this.#game?.round === room.round ? this.#game : undefined;
    // A server that was restored from a backup may know less of the game than this device.
    if (isWhole && sent.events.length < (game?.connection.latest.seq ?? 0)) game = undefined;
    const before = game?.connection.latest;
    const events = [...(before && !isWhole ? before.events : []), ...gameEventsOf(sent)];
    const { seat, decision, view, toAct, timeLimit, remainingMs, outcome } = sent;
    // As in a local game, the result is in the history before it is shown.
    const { record, saved } =
      before?.record && before.saved
        ? before
        : ((sent.record && (await this.#held?.keep(sent.record))) ?? { ...sent, saved: true });
    const update = {
      seq: events.length,
      seat,
      decision,
      view,
      toAct,
      events,
      timeLimit,
      remainingMs,
      outcome,
      record,
      saved,
      canUndo: false,
      hinted: false,
      heldBy: null,
    };
    if (game) game.connection.announce(update);
    else await this.#start(update, room);
    return update;
  }

  async #start(first: Update<object, GameId>, room: RoomInfo): Promise<void> {
    const module = await loadGame(room.game);
    const connection = new RemoteConnection(this.#link, first);
    const unfinished = this.#infoOf(room);
    const session = new OnlineSession({
      module,
      connection,
      localSeats: first.seat === null ? [] : [first.seat],
      checkpoints: this.#held ?? NO_CHECKPOINTS,
      clock: this.#clock,
      get info() {
        const { record } = connection.latest;
        return record ? infoOf(record) : unfinished;
      },
    });
    void this.#game?.session.close();
    this.#game = { round: room.round, connection, session };
  }

  /** A game has no id of its own until its record comes, so it goes by its seat's. */
  #infoOf({ game, language, options, names, series }: RoomInfo): GameInfo<GameId> {
    const { id = 'watched', seat, player = null } = this.#held?.seat ?? {};
    return {
      id,
      game,
      language,
      options,
      origin: 'online',
      players: names.map((name, at) => ({ kind: 'person', id: at === seat ? player : null, name })),
      ...(series.games > 0 && { series: { ...series, previous: id } }),
      date: isoDate(localDate(this.#clock.now())),
    };
  }
}
