// The checks of what a server sends about a match.
import * as v from 'valibot';
import { GAME_IDS, type GameId, isGameId } from '../catalogue.ts';
import { LANGUAGES } from '../kit/messages.ts';
import { SEATS } from '../kit/seats.ts';
import { textSchema } from '../kit/stored-text.ts';
import { type GameRecord, optionsSchema, recordSchema, resultSchema } from '../match/record.ts';
import { accepted, admitted, closed, code, count, object, read, refusal } from './reading.ts';
import { type Notices, REACTIONS, type Reply, type Requests } from './wire.ts';

const seat = v.picklist(SEATS);
const seats = v.array(seat);
const text = v.nullable(textSchema);
const outcome = v.nullable(v.pipe(v.array(resultSchema), v.length(SEATS.length)));
const record = v.nullable(
  v.pipe(
    recordSchema,
    v.guard((each): each is GameRecord<GameId> => isGameId(each.game) && each.origin === 'online'),
  ),
);

const room = v.object({
  game: v.picklist(GAME_IDS),
  language: v.picklist(LANGUAGES),
  options: optionsSchema,
  clock: v.nullable(count),
  names: v.pipe(v.array(textSchema), v.minLength(1), v.maxLength(SEATS.length)),
  round: count,
  series: v.object({ wins: v.tuple([count, count]), games: count }),
  rematch: seats,
});

const NOTICES: { readonly [N in keyof Notices]: v.GenericSchema<unknown, Notices[N]> } = {
  update: v.object({
    seq: count,
    seat: v.nullable(seat),
    decision: v.nullable(count),
    view: object,
    toAct: seats,
    events: v.array(
      v.variant('event', [
        v.object({ event: v.literal('move'), seat, move: text, reply: text }),
        v.object({ event: v.literal('timeout'), seat, reply: text }),
        v.object({ event: v.literal('resign'), seat }),
      ]),
    ),
    narration: v.array(
      v.object({ text: v.object({ es: v.string(), en: v.string() }), pauses: v.boolean() }),
    ),
    timeLimit: v.nullable(v.number()),
    remainingMs: v.nullable(v.number()),
    rivalMs: v.optional(v.number()),
    present: v.array(v.boolean()),
    outcome,
    record,
    room: v.optional(room),
    reactions: v.optional(v.array(v.object({ seat, reaction: v.picklist(REACTIONS) }))),
  }),
  closed,
};

const admission = v.object({ ...admitted, seat: v.nullable(seat) });
const summary = v.object({
  ...accepted,
  room,
  seat: v.nullable(seat),
  toAct: seats,
  outcome,
  record,
});

const REPLIES: { readonly [N in keyof Requests]: v.GenericSchema<unknown, Reply<N>> } = {
  create: v.union([admission, refusal]),
  join: v.union([admission, refusal]),
  look: v.union([summary, refusal]),
  act: v.union([v.object(accepted), refusal]),
  transfer: v.union([v.object({ ...accepted, transfer: code }), refusal]),
};

export function readNotice<N extends keyof Notices>(
  name: N,
  data: unknown,
): Notices[N] | undefined {
  return read<Notices[N]>(NOTICES[name], data);
}

export function readReply<N extends keyof Requests>(name: N, data: unknown): Reply<N> | undefined {
  return read<Reply<N>>(REPLIES[name], data);
}
