// The least that Socket.IO could do for the same lesson. It acknowledges each request, and makes one
// broadcast to a room for the question, one for the reveal and one for the standings, each of what
// the real server sent one pupil. It checks, stores and marks nothing, and tells the host no count.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server, type Socket } from 'socket.io';
import { serve } from '../rooms/probe.ts';
import type { Phases } from './lesson.ts';

type Acknowledge = (reply: object) => void;

interface Room {
  readonly code: string;
  phase: keyof Phases;
  seq: number;
  pupils: number;
  answers: number;
}

const rooms = new Map<string, Room>();

function attend(socket: Socket, phases: Phases): void {
  let room: Room | undefined;
  const begin = (own: Room, phase: keyof Phases): void => {
    own.phase = phase;
    own.answers = 0;
    socket.nsp.to(own.code).emit('update', { ...phases[phase], seq: own.seq });
  };
  socket.on('create', (_: unknown, acknowledge: Acknowledge) => {
    room = { code: socket.id, phase: 'standings', seq: 1, pupils: 0, answers: 0 };
    rooms.set(room.code, room);
    acknowledge({ ok: true, code: room.code });
  });
  socket.on('join', ({ code }: { code: string }, acknowledge: Acknowledge) => {
    room = rooms.get(code);
    if (!room) return;
    room.seq++;
    room.pupils++;
    void socket.join(code);
    acknowledge({ ok: true, code });
  });
  socket.on('act', (_: unknown, acknowledge: Acknowledge) => {
    if (!room) return;
    room.seq++;
    if (room.phase !== 'question') begin(room, room.phase === 'reveal' ? 'standings' : 'question');
    else if (++room.answers === room.pupils) begin(room, 'reveal');
    acknowledge({ ok: true });
  });
}

await serve(async (phases) => {
  const http = createServer();
  new Server(http, { serveClient: false }).on('connection', (socket) => {
    attend(socket, phases as Phases);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return http.address() as AddressInfo;
});
