// Whole games of battleship between two normal computer players, recorded on a real server, so that
// the load need not think and the relay has true updates to send.
import { content } from '@worldcraft/content';
import { loadGame, seatComputer } from '@worldcraft/core';
import type { WireUpdate } from '@worldcraft/core/rooms';
import { type Move, Pair } from './pair.ts';
import { scratchFolder, startNode } from './processes.ts';

const GAMES = 20;

export interface Script {
  /** The host's, by which the relay knows the script. */
  readonly name: string;
  readonly moves: readonly Move[];
  /** For each entry of the room's log, what each seat that was there was sent. */
  readonly updates: readonly (readonly WireUpdate[])[];
}

export function invite(pair: Pair, name: string): Promise<void> {
  return pair.invite('battleship', { first: 'me' }, name);
}

async function record(port: number, name: string): Promise<Script> {
  const module = await loadGame('battleship');
  const pair = await Pair.connect([port, port]);
  const [host, guest] = pair.seats;
  const moves: Move[] = [];
  await invite(pair, name);
  const updates = [[host.update]];
  await pair.accept();
  for (;;) {
    const latest = [host.update, guest.update];
    updates.push(latest);
    const {
      seat = null,
      decision = null,
      view = {},
    } = latest.find((u) => u.decision !== null) ?? {};
    if (seat === null) break;
    const computer = { difficulty: 'normal', seed: `${name}/${seat}`, memory: undefined } as const;
    const move = await seatComputer(module, computer, content)(view, moves.length);
    moves.push({ seat, decision, move });
    await pair.play({ seat, decision, move });
  }
  pair.close();
  return { name, moves, updates };
}

export async function recordScripts(): Promise<Script[]> {
  const node = await startNode({ data: scratchFolder() });
  const names = Array.from({ length: GAMES }, (_, index) => `Player ${index}`);
  const scripts = await Promise.all(names.map((name) => record(node.port, name)));
  await node.kill();
  return scripts;
}
