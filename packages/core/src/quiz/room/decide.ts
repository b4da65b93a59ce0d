import { at } from '../../kit/lists.ts';
import { ok, refuse, type Result } from '../../kit/result.ts';
import { MAX_TEXT, MOST_SECONDS } from '../../questions/limits.ts';
import { isRight } from '../../questions/marking.ts';
import { formatAnswer, readAnswer, shownOf } from '../../questions/notation.ts';
import type { Command, Moment } from '../../rooms/hosted-room.ts';
import { HOST, type HostAction } from '../terms.ts';
import type { QuizEntry } from './entries.ts';
import {
  closedCount,
  isAsking,
  isHomework,
  keyOfName,
  type Member,
  memberNamed,
  questionAt,
  type QuizState,
  turnOf,
} from './state.ts';

/** Past this, the host can only go on, end the quiz or delete it. */
const MOST_CONTROLS = 20_000;

export interface QuizRequest {
  readonly command: Command;
  readonly now: Moment;
  /** Whether a name or a typed answer is unfit for a projector. */
  isRude(text: string): boolean;
}

function decideMove(
  state: QuizState,
  member: Member,
  decision: number | null,
  move: string,
  request: QuizRequest,
): Result<QuizEntry> {
  const { seat, plays } = member;
  if (!plays) return refuse(seat === HOST ? 'not-allowed' : 'removed', {});
  const turn = turnOf(state, member);
  if (turn?.decision !== decision) return refuse('late', {});
  if (state.timer.pause?.by === 'host') return refuse('paused', {});
  // Normalising can treble a text, and a report with a longer answer could not be read.
  if (move.length > MAX_TEXT || move.normalize().length > MAX_TEXT)
    return refuse('answer-too-long', { most: MAX_TEXT });
  const question = questionAt(state, turn.index);
  const answer = readAnswer(move, shownOf(question));
  if (!answer.ok) return answer;
  const given = formatAnswer(answer.value);
  const right = isRight(question, answer.value);
  const rude = question.type === 'typed' && !right && request.isRude(given);
  return ok({ kind: 'move', seat, given, right, ...(rude && { rude }), ...request.now });
}

/** Why a name cannot be a seat's, if it cannot. */
function checkName(state: QuizState, seat: number, name: string): Result<unknown> {
  if (keyOfName(name) === '') return refuse('invalid', { field: 'name' });
  return (memberNamed(state, name)?.seat ?? seat) === seat ? ok(name) : refuse('name-taken', {});
}

function checkControl(
  state: QuizState,
  decision: number | null,
  action: HostAction,
): Result<unknown> {
  const { phase, timer, members, controls } = state;
  const isRunning = phase !== 'over' && !isHomework(state);
  const isCurrent = isRunning && decision === state.step;
  const when = (isDue: boolean): Result<unknown> => (isDue ? ok(action) : refuse('late', {}));
  if (controls >= MOST_CONTROLS && !['next', 'end'].includes(action.kind))
    return refuse('room-spent', {});
  switch (action.kind) {
    case 'next':
      return when(isCurrent);
    case 'skip':
      return when(isCurrent && (isAsking(state) || phase === 'reveal'));
    case 'add-time':
      return (timer.limitMs ?? 0) / 1000 + action.seconds > 2 * MOST_SECONDS
        ? refuse('invalid', { field: 'action.seconds' })
        : when(isCurrent && timer.limitMs !== null);
    case 'pause':
    case 'resume':
      return when(isRunning && phase !== 'lobby');
    case 'accept':
    case 'reject': {
      const type = action.number <= closedCount(state) && questionAt(state, action.number - 1).type;
      return type === 'typed' || type === 'number'
        ? ok(action)
        : refuse('invalid', { field: 'action.number' });
    }
    case 'rename':
    case 'remove':
    case 'readmit':
    case 'release':
      if (action.seat === HOST || action.seat >= members.length)
        return refuse('invalid', { field: 'action.seat' });
      return action.kind === 'rename' ? checkName(state, action.seat, action.name) : ok(action);
    case 'end':
      return when(phase !== 'over');
    case 'lock':
    case 'unlock':
      return ok(action);
  }
}

export function decideEntry(
  state: QuizState,
  seat: number,
  decision: number | null,
  request: QuizRequest,
): Result<QuizEntry> {
  const { command, now } = request;
  if (state.deleted) return refuse('no-such-room', {});
  switch (command.kind) {
    case 'move':
      return decideMove(state, at(state.members, seat), decision, command.move, request);
    case 'enter': {
      const team = state.opening.info.way === 'teams' && state.members[command.seat];
      return team
        ? decideMove(state, team, decision, command.move, request)
        : refuse('not-allowed', {});
    }
    case 'enrol': {
      const { key, name } = command;
      if (!state.opening.info.nicknames && request.isRude(name)) return refuse('name-rude', {});
      const checked = checkName(state, seat, name);
      return checked.ok ? ok({ kind: 'join', key, name, ...now }) : checked;
    }
    case 'take-seat':
      return ok({ ...command, seat, ...now });
    case 'timeout':
    case 'outage':
      return ok({ kind: command.kind, ...now });
    case 'delete':
      return seat === HOST ? ok({ ...command, ...now }) : refuse('not-allowed', {});
    case 'join':
    case 'offer-seat':
    case 'react':
    case 'resign':
    case 'rematch':
    case 'cancel':
      return refuse('not-allowed', {});
    default: {
      if (seat !== HOST) return refuse('not-allowed', {});
      const checked = checkControl(state, decision, command);
      return checked.ok ? ok({ ...command, ...now }) : checked;
    }
  }
}
