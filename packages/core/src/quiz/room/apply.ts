import { at } from '../../kit/lists.ts';
import { matchesTyped } from '../../questions/typed.ts';
import type { QuizEntry } from './entries.ts';
import { advance, closeIfAnswered, end, recount, skip } from './phases.ts';
import {
  elapsedMs,
  isHomework,
  keyOfName,
  type Member,
  newMember,
  questionAt,
  type QuizState,
  type Timer,
} from './state.ts';

type Entry<Kind extends QuizEntry['kind']> = QuizEntry & { readonly kind: Kind };

function withMember(state: QuizState, seat: number, changes: Partial<Member>): QuizState {
  const members = state.members.with(seat, { ...at(state.members, seat), ...changes });
  return { ...state, members };
}

function withRoster(state: QuizState): QuizState {
  return recount({ ...state, rosterSeq: state.seq });
}

function isAccepted(state: QuizState, index: number, given: string): boolean {
  const question = questionAt(state, index);
  const exact = question.type === 'typed' && question.exact;
  return state.accepted.some(
    (each) => each.index === index && matchesTyped(given, each.answer, exact),
  );
}

function takeAnswer(before: QuizState, entry: Entry<'move'>): QuizState {
  const { seat, given, right, rude = false, time } = entry;
  const answers = [...at(before.members, seat).answers];
  const index = isHomework(before) ? answers.length : before.asked - 1;
  const isFirstTry = index === before.asked - 1 && !answers[index];
  const accepted = isAccepted(before, index, given);
  answers[index] = { given, right, accepted, rude, ms: elapsedMs(before.timer, time) };
  return {
    ...withMember(before, seat, { answers }),
    awaited: before.awaited - (isFirstTry ? 1 : 0),
    rosterSeq: isHomework(before) ? before.seq : before.rosterSeq,
  };
}

function markAgain(before: QuizState, entry: Entry<'accept' | 'reject'>): QuizState {
  const { answer } = entry;
  const index = entry.number - 1;
  const others = before.accepted.filter(
    (each) => !isAccepted({ ...before, accepted: [each] }, index, answer),
  );
  const accepted = entry.kind === 'accept' ? [...others, { index, answer }] : others;
  const state = { ...before, accepted };
  const members = state.members.map((member) => {
    const given = member.answers[index];
    if (!given) return member;
    const marked = { ...given, accepted: isAccepted(state, index, given.given) };
    return { ...member, answers: member.answers.with(index, marked) };
  });
  return { ...state, members };
}

function resumed(timer: Timer, time: number): Timer {
  return { start: time - elapsedMs(timer, time), limitMs: timer.limitMs };
}

function change(state: QuizState, entry: QuizEntry, lastTime: number): QuizState {
  const { timer, members } = state;
  const { time } = entry;
  switch (entry.kind) {
    case 'move':
      return takeAnswer(state, entry);
    case 'join':
      return {
        ...state,
        members: [...members, newMember(members.length, entry.key, entry.name)],
        awaited: state.awaited + 1,
        rosterSeq: state.seq,
      };
    case 'next':
      return advance(state, time);
    case 'timeout':
      return isHomework(state) ? end(state, time) : advance(state, time);
    case 'skip':
      return skip(state, time);
    case 'end':
      return end(state, time);
    case 'add-time':
      return {
        ...state,
        timer: { ...timer, limitMs: (timer.limitMs ?? 0) + entry.seconds * 1000 },
      };
    case 'pause': {
      const since = timer.pause?.since ?? time;
      return { ...state, timer: { ...timer, pause: { since, by: 'host' } } };
    }
    case 'outage':
      // Nothing says just when it began, so all the time since the last entry is given back.
      return { ...state, timer: { ...timer, pause: { since: lastTime, by: 'outage' } } };
    case 'resume':
      return { ...state, timer: resumed(timer, time) };
    case 'lock':
    case 'unlock':
      return { ...state, locked: entry.kind === 'lock' };
    case 'accept':
    case 'reject':
      return markAgain(state, entry);
    case 'rename':
      return withRoster(
        withMember(state, entry.seat, { name: entry.name, nameKey: keyOfName(entry.name) }),
      );
    case 'remove':
    case 'readmit':
      return withRoster(
        withMember(state, entry.seat, { plays: entry.kind === 'readmit', releasedAt: undefined }),
      );
    case 'release':
      return withMember(state, entry.seat, { releasedAt: entry.at });
    case 'take-seat':
      return withMember(state, entry.seat, { key: entry.key, releasedAt: undefined });
    case 'delete':
      return { ...state, deleted: true };
  }
}

export function applyEntry(before: QuizState, entry: QuizEntry): QuizState {
  const { kind, at: wallTime, time } = entry;
  const controls = before.controls + (kind === 'move' || kind === 'join' ? 0 : 1);
  const state = { ...before, seq: before.seq + 1, controls, moment: { at: wallTime, time } };
  return closeIfAnswered(change(state, entry, before.moment?.time ?? time), time);
}
