// The least that Socket.IO could do with the same traffic: it acknowledges each request, and emits
// the updates that the real server did. It checks nothing, stores nothing and knows no rules.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server, type Socket } from 'socket.io';
import { serve } from './probe.ts';
import type { Script } from './scripts.ts';

type Acknowledge = (reply: object) => void;

interface Room {
  readonly updates: Script['updates'];
  readonly seats: Socket[];
  seq: number;
}

const invitations = new Map<string, Room>();

function announce(room: Room): void {
  const updates = room.updates[room.seq++];
  for (const [seat, socket] of room.seats.entries()) socket.emit('update', updates?.[seat]);
}

function relay(socket: Socket, scripts: readonly Script[]): void {
  let room: Room | undefined;
  const answer = (acknowledge: Acknowledge, reply: object): void => {
    acknowledge(reply);
    if (room) announce(room);
  };
  socket.on('create', ({ name }: { name: string }, acknowledge: Acknowledge) => {
    const updates = scripts.find((script) => script.name === name)?.updates ?? [];
    invitations.set(socket.id, (room = { updates, seats: [socket], seq: 0 }));
    answer(acknowledge, { ok: true, code: socket.id });
  });
  socket.on('join', ({ code }: { code: string }, acknowledge: Acknowledge) => {
    room = invitations.get(code);
    room?.seats.push(socket);
    answer(acknowledge, { ok: true, code });
  });
  socket.on('act', (_: unknown, acknowledge: Acknowledge) => {
    answer(acknowledge, { ok: true });
  });
}

await serve(async (scripts) => {
  const http = createServer();
  new Server(http, { serveClient: false }).on('connection', (socket) => {
    relay(socket, scripts as Script[]);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return http.address() as AddressInfo;
});
