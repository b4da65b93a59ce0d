import { Player } from '../../test/support/player.ts';
import { type ProcessOptions, spawnServer } from '../../test/support/spawn.ts';
import { eventually } from './processes.ts';
import { expect } from 'vitest';

interface Node {
  readonly url: string;
}

/** Two processes that start at once, each by its own way to one database. */
export function twoNodes(first: string, second = first, options: ProcessOptions = {}) {
  return Promise.all([
    spawnServer({ database: first, ...options }),
    spawnServer({ database: second, ...options }),
  ]);
}

export function bothPresent(...players: Player[]) {
  return Promise.all(players.map((each) => each.until(({ present }) => present.every(Boolean))));
}

/** Ana on one node and Luis on another, in tic-tac-toe unless `fields` names another game. */
export async function matchAcross(first: Node, second: Node, fields: object = {}) {
  const [ana, luis] = [new Player(first.url), new Player(second.url)];
  const { code, token } = await ana.create(fields);
  const tokens = [token, (await luis.join(code)).token] as const;
  await bothPresent(ana, luis);
  return { ana, luis, code, tokens };
}

export async function health({ url }: Node, status: number): Promise<void> {
  await eventually(async () => expect((await fetch(`${url}/healthz`)).status).toBe(status));
}

export function movesSeenBy({ events }: Player): (string | null)[] {
  return events.map((event) => (event.event === 'move' ? event.move : event.event));
}
