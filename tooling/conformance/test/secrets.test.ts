import { loadRenderer, type Renderer, toAnsi } from '@worldcraft/ascii-render';
import {
  type Entry,
  type GameId,
  type Match,
  MatchRoom,
  type Random,
  type Seat,
  type Watcher,
} from '@worldcraft/core';
import { describe, expect, test } from 'vitest';
import { knowledgeOf } from './knowledge.ts';
import { atEveryTable, FORMS, seatsOf } from './tables.ts';

const CANVAS = { width: 78, language: 'en', unicode: true, names: ['Ana', 'Bea'] } as const;
const PERSON = { kind: 'person', id: null, name: null } as const;
/** Enough to find a move that does not tell the twins apart, for as long as there is one. */
const TRIES = 60;

type State = ReturnType<MatchRoom['start']>;
type Action = Parameters<MatchRoom['decide']>[3];

/**
 * Plays a whole game beside a twin that differs only in what is hidden from the watcher. The twin
 * is replaced only when the rules tell the two apart: by a reply, or by showing a secret. Gives the
 * kinds of entry after which twins that really differed were compared.
 */
function playTwins(id: GameId, match: Match, watcher: Watcher, random: Random, renderer: Renderer) {
  const { module, options, deal } = match;
  const { secrets, candidate } = knowledgeOf(id);
  const room = new MatchRoom(module, { players: [PERSON, PERSON], seed: 'twins' });
  const entries: Entry[] = [];
  const compared: string[] = [];

  const told = (state: State, since: number) => room.updateFor(state, watcher, since);
  const drawn = ({ view }: { view: object }) =>
    toAnsi(
      renderer.draw(
        view,
        { draft: module.controls.begin(view) },
        { ...CANVAS, spectator: watcher === 'spectator' },
      ),
    );
  /** What the rules answer in the open, which may depend on a secret. */
  const answer = (state: State) => {
    const { events, view, outcome } = room.updateFor(state, 'spectator', state.seq - 1);
    return JSON.stringify([events[0]?.reply, secrets?.revealed?.(view), outcome]);
  };
  const after = (state: State, seat: Seat, action: Action) => {
    const entry = room.decide(state, seat, room.updateFor(state, seat).decision, action);
    return entry.ok ? { entry: entry.value, state: room.apply(state, entry.value) } : undefined;
  };
  const someMove = (state: State, seat: Seat): Action => ({
    kind: 'move',
    move: candidate(room.updateFor(state, seat, state.seq).view, random),
  });
  const someAction = (state: State, seat: Seat): Action =>
    random.below(5) > 0
      ? someMove(state, seat)
      : { kind: random.pick(['hint', 'hint', 'timeout'] as const) };

  /** A twin that has given the same answers so far, or else the game itself. */
  function newTwin(state: State): State {
    // The computer's seat has a right to the secret that it was dealt.
    if ((watcher === 1 && !match.isDuel) || !secrets) return state;
    let one = room.start(options, deal);
    let other = room.start(
      options,
      secrets.twin(deal, room.updateFor(state, match.isDuel ? watcher : 0).view),
    );
    for (const entry of entries) {
      const next = after(other, entry.seat, entry as Action);
      one = room.apply(one, entry);
      if (!next || answer(next.state) !== answer(one)) return state;
      other = next.state;
    }
    return other;
  }

  /** The next entry in both, chosen if possible so that the rules answer both alike. */
  function step(state: State, twin: State) {
    const seat = random.pick(room.updateFor(state, 'spectator', state.seq).toAct);
    const hidden = seat !== watcher && module.game.isSecret?.(room.updateFor(state, seat).view);
    for (let tries = 0; ; tries++) {
      const action = someAction(state, seat);
      const one = after(state, seat, action);
      if (!one) continue;
      const other = after(twin, seat, hidden ? someMove(twin, seat) : action);
      const areAlike = other && answer(other.state) === answer(one.state);
      const isRevealing =
        secrets?.revealed?.(told(one.state, 0).view) !== secrets?.revealed?.(told(state, 0).view);
      if (areAlike || tries >= TRIES)
        return { ...one, twin: areAlike && !isRevealing ? other.state : undefined };
    }
  }

  let state = room.start(options, deal);
  let twin = newTwin(state);
  while (!state.position.outcome) {
    // Both the first update, which has the whole log, and a later one.
    for (const since of [0, Math.max(state.seq - 1, 0)])
      expect(told(twin, since)).toEqual(told(state, since));
    expect(drawn(told(twin, state.seq))).toBe(drawn(told(state, state.seq)));
    if (JSON.stringify(twin.position) !== JSON.stringify(state.position))
      compared.push(entries.at(-1)?.kind ?? 'start');
    const next = step(state, twin);
    entries.push(next.entry);
    state = next.state;
    twin = next.twin ?? (state.position.outcome ? state : newTwin(state));
  }
  return compared;
}

describe.each(FORMS)('$name', ({ id, duel }) => {
  const { secrets } = knowledgeOf(id);

  if (!secrets) {
    test('has no secret move', async () => {
      await atEveryTable(id, (match) => expect(match.module.game.isSecret).toBeUndefined());
    });
    return;
  }

  test.each(['a seat', 'a spectator'])(
    'every update to %s is the same in twins that differ only in a secret',
    async (who) => {
      const renderer = await loadRenderer(id);
      const compared: string[] = [];
      let hasHints = false;
      await atEveryTable(
        id,
        (match, random) => {
          const watcher = who === 'a seat' ? random.pick(seatsOf(match)) : 'spectator';
          hasHints = match.module.game.hints === true && !duel;
          compared.push(...playTwins(id, match, watcher, random, renderer));
        },
        // A duel always goes to its last question, so few tables give many twins.
        { duel, runs: duel ? 5 : 20 },
      );
      expect(compared.filter((kind) => kind === 'move').length).toBeGreaterThan(10);
      expect(compared.includes('hint')).toBe(hasHints);
    },
  );
});
