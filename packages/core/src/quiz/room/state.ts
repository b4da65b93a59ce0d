import { at } from '../../kit/lists.ts';
import type { AnyQuestion } from '../../kit/question.ts';
import { nameKey } from '../../kit/text.ts';
import type { Moment } from '../../rooms/hosted-room.ts';
import { HOST } from '../terms.ts';
import type { Phase } from '../view.ts';
import type { QuizOpening } from './entries.ts';

export interface Given {
  readonly given: string;
  /** By the question's own key. */
  readonly right: boolean;
  readonly accepted: boolean;
  /** How long the question had been open, without its pauses. */
  readonly ms: number;
  /** It is then kept off the projector. */
  readonly rude: boolean;
}

export interface Member {
  readonly seat: number;
  readonly key: string;
  readonly name: string;
  readonly nameKey: string;
  /** Whether they answer and are marked. A teacher does not, nor someone who has been removed. */
  readonly plays: boolean;
  /** By question. */
  readonly answers: readonly (Given | undefined)[];
  /** When the host let another device take the seat. */
  readonly releasedAt?: number;
}

/** The time of a phase, by `Moment.time`. A pause moves its start on. */
export interface Timer {
  readonly start: number;
  readonly limitMs: number | null;
  readonly pause?: { readonly since: number; readonly by: 'host' | 'outage' };
}

/** A quiz after some entries. */
export interface QuizState {
  readonly opening: QuizOpening;
  readonly seq: number;
  /** By seat. */
  readonly members: readonly Member[];
  readonly phase: Phase;
  /** Counts the phases. It is the decision that is open. */
  readonly step: number;
  /** How many questions have been put. In homework, all of them. */
  readonly asked: number;
  readonly timer: Timer;
  /** How many players have yet to answer the last question put. */
  readonly awaited: number;
  /** The indexes of the questions that count for nobody. */
  readonly skipped: readonly number[];
  readonly accepted: readonly { readonly index: number; readonly answer: string }[];
  readonly locked: boolean;
  readonly deleted: boolean;
  /** The host's actions so far, which nothing else would bound. */
  readonly controls: number;
  /** The last entry that changed the host's list of pupils. */
  readonly rosterSeq: number;
  /** That of the last entry. */
  readonly moment: Moment | undefined;
}

/** What two names that count as one have in common. */
export function keyOfName(name: string): string {
  return nameKey(name.normalize('NFKC'));
}

export function newMember(seat: number, key: string, name: string): Member {
  return { seat, key, name, nameKey: keyOfName(name), plays: true, answers: [] };
}

export function firstState(opening: QuizOpening): QuizState {
  const { info, host, teams } = opening;
  return {
    opening,
    seq: 1,
    members: [
      { ...newMember(HOST, host.key, host.name), plays: info.way === 'friends' },
      ...teams.map((name, index) => newMember(index + 1, '', name)),
    ],
    phase: 'lobby',
    step: 0,
    asked: info.way === 'homework' ? info.length : 0,
    timer: { start: 0, limitMs: null },
    awaited: 0,
    skipped: [],
    accepted: [],
    locked: false,
    deleted: false,
    controls: 0,
    rosterSeq: 1,
    moment: undefined,
  };
}

export function isHomework({ opening }: QuizState): boolean {
  return opening.info.way === 'homework';
}

export function playersOf({ members }: QuizState): Member[] {
  return members.filter(({ plays }) => plays);
}

export function memberNamed({ members }: QuizState, name: string): Member | undefined {
  const key = keyOfName(name);
  return members.find((member) => member.nameKey === key);
}

export function questionAt({ opening }: QuizState, index: number): AnyQuestion {
  return at(opening.questions, index);
}

/** Whether the last question put has yet to close. */
export function isAsking({ phase }: QuizState): boolean {
  return phase === 'reading' || phase === 'question';
}

/** The questions that have been put and have closed. */
export function closedCount(state: QuizState): number {
  return state.asked - (isAsking(state) ? 1 : 0);
}

/** The question that a member can answer now, by its index, and the decision that they must name. */
export function turnOf(
  state: QuizState,
  { plays, answers }: Member,
): { index: number; decision: number } | undefined {
  const { phase, asked, step, opening } = state;
  if (!plays || phase === 'over') return undefined;
  if (isHomework(state))
    return answers.length < asked
      ? { index: answers.length, decision: answers.length + 1 }
      : undefined;
  // The host who enters a team's answer can mend a slip.
  const isOpen = phase === 'question' && (opening.info.way === 'teams' || !answers[asked - 1]);
  return isOpen ? { index: asked - 1, decision: step } : undefined;
}

export function elapsedMs({ start, pause }: Timer, time: number): number {
  return Math.max(0, (pause?.since ?? time) - start);
}
