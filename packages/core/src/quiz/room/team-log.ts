// The log of teams on one screen, which their device stores.
import type { AnyQuestion } from '../../kit/question.ts';
import type { Command } from '../../rooms/hosted-room.ts';
import { HOST, type QuizInfo } from '../terms.ts';
import { applyEntry } from './apply.ts';
import { decideEntry } from './decide.ts';
import { QUIZ_RULES, type QuizEntry, type QuizOpening } from './entries.ts';
import { firstState, type QuizState } from './state.ts';

/** Each acceptance is compared with those before it, so a forged log of them could take minutes. */
const MOST_REMARKINGS = 2000;
const MOST_ACCEPTED_EACH = 20;

export interface TeamLog {
  readonly questions: readonly AnyQuestion[];
  readonly readingSeconds: number;
  readonly teams: readonly string[];
  readonly entries: readonly QuizEntry[];
}

export function openingOfTeams(info: QuizInfo, log: TeamLog): QuizOpening {
  const { questions, readingSeconds, teams } = log;
  return {
    ...{ kind: 'quiz', rulesVersion: QUIZ_RULES, info, questions, readingSeconds, teams },
    ...{ pictures: [], host: { key: '', name: '' } },
  };
}

/** Whether the room would have made an entry. A move keeps the mark that it was given. */
function follows(state: QuizState, entry: QuizEntry): boolean {
  if (entry.kind === 'join' || (entry.kind === 'timeout' && state.phase === 'over')) return false;
  if (entry.kind === 'accept') {
    const accepted = state.accepted.filter(({ index }) => index === entry.number - 1);
    if (accepted.length >= MOST_ACCEPTED_EACH) return false;
  }
  const command: Command =
    entry.kind === 'move' ? { kind: 'enter', seat: entry.seat, move: entry.given } : entry;
  const made = decideEntry(state, HOST, state.step, {
    command,
    now: { at: entry.at, time: entry.time },
    isRude: () => false,
  });
  return (
    made.ok &&
    (entry.kind !== 'move' || ('given' in made.value && made.value.given === entry.given))
  );
}

/** Whether each entry of a log is one that the rules allow after those before it. */
export function replays(info: QuizInfo, log: TeamLog): boolean {
  const remarkings = log.entries.filter(({ kind }) => kind === 'accept' || kind === 'reject');
  if (log.questions.length !== info.length || remarkings.length > MOST_REMARKINGS) return false;
  let state = firstState(openingOfTeams(info, log));
  for (const entry of log.entries) {
    if (!follows(state, entry)) return false;
    state = applyEntry(state, entry);
  }
  return true;
}
