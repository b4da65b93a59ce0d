// A real server is killed again and again under traffic, on whichever store.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type GameId, seededRandom } from '@worldcraft/core';
import { expect, test, vi } from 'vitest';
import { chooseMove } from '../support/moves.ts';
import { type Ack, Player } from '../support/player.ts';
import { type ProcessOptions, spawnServer } from '../support/spawn.ts';

const GAMES: readonly GameId[] = ['battleship', 'battleship', 'battleship', 'trivia', 'rps'];
const KILLS = 5;
const MOST_ACKS_BETWEEN_KILLS = 40;

/** The server of the moment, and how many requests have been acknowledged. */
interface Traffic {
  url: Promise<string>;
  acks: number;
}

/** A player who sends every request again, on a new connection, until it is acknowledged. */
class StubbornPlayer {
  readonly acknowledged: string[] = [];
  readonly #traffic: Traffic;
  #player: Player | undefined;
  #seat: Ack | undefined;

  constructor(traffic: Traffic) {
    this.#traffic = traffic;
  }

  async enter(enter: (player: Player, id: string) => Promise<Ack>): Promise<Ack> {
    const id = randomUUID();
    return (this.#seat = await this.#insist((player) => enter(player, id)));
  }

  async playOut(game: GameId) {
    for (;;) {
      const update = await this.#insist((player) =>
        player.until(({ decision, outcome }) => decision !== null || outcome),
      );
      if (update.outcome) return update;
      const move = await chooseMove(game, update);
      const fields = { id: randomUUID(), decision: update.decision };
      expect(await this.#insist((player) => player.move(move, fields))).toEqual({ ok: true });
      this.acknowledged.push(move);
      this.#traffic.acks++;
    }
  }

  async #insist<T>(attempt: (player: Player) => Promise<T>): Promise<T> {
    for (;;) {
      const isNew = !this.#player;
      const player = (this.#player ??= new Player(await this.#traffic.url));
      const result = await new Promise<T | undefined>((resolve, reject) => {
        const lost = () => resolve(undefined);
        player.socket.off('disconnect').off('connect_error');
        player.socket.on('disconnect', lost).on('connect_error', lost);
        if (!isNew && !player.socket.connected) lost();
        else
          (isNew ? this.#return(player) : Promise.resolve())
            .then(() => attempt(player))
            .then(resolve, reject);
      });
      if (result !== undefined) return result;
      this.#player = undefined;
    }
  }

  async #return(player: Player): Promise<void> {
    if (!this.#seat) return;
    const { code, token, seat } = this.#seat;
    expect(await player.join(code, { token })).toMatchObject({ ok: true, seat });
  }
}

async function playMatch(game: GameId, traffic: Traffic): Promise<void> {
  const [ana, luis] = [new StubbornPlayer(traffic), new StubbornPlayer(traffic)];
  const { code } = await ana.enter((player, id) => player.create({ id, game }));
  expect(await luis.enter((player, id) => player.join(code, { id, name: 'Luis' }))).toMatchObject({
    seat: 1,
  });
  const [first, second] = await Promise.all([ana.playOut(game), luis.playOut(game)]);
  expect(second.record).toEqual(first.record);
  const movesOf = (seat: number) =>
    first.record?.entries.flatMap((entry) =>
      entry.seat === seat && entry.kind === 'move' ? entry.move : [],
    );
  expect([movesOf(0), movesOf(1)]).toEqual([ana.acknowledged, luis.acknowledged]);
}

/** `emptyStore` gives the options that name a new store: its `data` or its `database`. */
export function testKills(
  name: string,
  emptyStore: () => ProcessOptions | Promise<ProcessOptions>,
) {
  test(`a server on ${name} that is killed under traffic has each acknowledged move once`, async () => {
    const options = await emptyStore();
    const random = seededRandom('kills');
    let server = await spawnServer(options);
    const traffic: Traffic = { url: Promise.resolve(server.url), acks: 0 };
    let kills = 0;

    const killing = async () => {
      for (; kills < KILLS; kills++) {
        const due = traffic.acks + random.below(MOST_ACKS_BETWEEN_KILLS);
        await vi.waitUntil(() => traffic.acks >= due, { interval: 1, timeout: 100_000 });
        // So that a kill can land anywhere within a commit.
        await sleep(random.below(10));
        traffic.url = server.kill().then(async () => (server = await spawnServer(options)).url);
        await traffic.url;
      }
    };
    const playing = async (game: GameId) => {
      do await playMatch(game, traffic);
      while (kills < KILLS);
    };
    await Promise.all([killing(), ...GAMES.map(playing)]);
  });
}
