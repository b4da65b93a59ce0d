// All that each member may know. Nothing here reads a key or a mark of a question that is open.
import { at } from '../../kit/lists.ts';
import type { Watcher } from '../../kit/room.ts';
import { shownOf } from '../../questions/notation.ts';
import { HOST } from '../terms.ts';
import type { AskedQuestion, HostView, PlayerView, QuizView, Reviewed } from '../view.ts';
import { markOf, rank, resultOf, scoreOf, standingsOf, streakOf } from './scoring.ts';
import { revealOf, solutionOf } from './spread.ts';
import {
  closedCount,
  isAsking,
  isHomework,
  type Member,
  playersOf,
  questionAt,
  type QuizState,
  turnOf,
} from './state.ts';

interface Shared {
  readonly view: QuizView;
  /** By seat, whenever there are standings. */
  readonly places?: ReadonlyMap<number, number>;
}

/** What is the same for a whole class is worked out once for each state. */
const SHARED = new WeakMap<QuizState, Shared>();

function askedQuestion(state: QuizState, index: number): AskedQuestion {
  const dealt = questionAt(state, index);
  const { question, picture, points = 1, spoken } = dealt;
  const name = picture && state.opening.pictures.find(({ id }) => id === picture.id)?.name;
  return {
    ...shownOf(dealt),
    ...(state.phase === 'reading' && { answers: [] }),
    question,
    ...(picture && { picture: { ...picture, id: name ?? picture.id } }),
    points,
    ...(spoken && { dictated: true }),
  };
}

function speech(state: QuizState, index: number): Pick<QuizView, 'speak'> {
  const { spoken, answers } = questionAt(state, index);
  return spoken ? { speak: { text: at(answers, 0), language: spoken } } : {};
}

function share(state: QuizState): Shared {
  const { phase, asked, timer, opening } = state;
  const isShown = isAsking(state) || phase === 'reveal';
  const view: QuizView = {
    phase,
    number: phase === 'lobby' ? 0 : asked,
    question: isShown ? askedQuestion(state, asked - 1) : null,
    paused: timer.pause?.by ?? null,
    ...(phase === 'reveal' && { reveal: revealOf(state) }),
  };
  const isRanked =
    phase === 'standings' || (phase === 'over' && opening.info.standings !== 'never');
  if (!isRanked) return { view };
  const ranking = rank(state);
  return {
    view: { ...view, standings: standingsOf(state, ranking) },
    places: new Map(ranking.map(({ seat, place }) => [seat, place])),
  };
}

function sharedOf(state: QuizState): Shared {
  const shared = SHARED.get(state) ?? share(state);
  SHARED.set(state, shared);
  return shared;
}

function playerView(state: QuizState, member: Member): PlayerView {
  const { phase, asked } = state;
  const { name, seat, answers } = member;
  const score = scoreOf(state, member, closedCount(state));
  const given = phase === 'over' ? null : (answers[asked - 1]?.given ?? null);
  if (phase === 'lobby' || isAsking(state)) return { name, score, given };
  const place = sharedOf(state).places?.get(seat);
  if (phase === 'over') return { name, score, given, place, mark: markOf(state, member, asked) };
  const result = resultOf(state, member, asked - 1) ?? undefined;
  return { name, score, given, place, result, streak: streakOf(state, member) };
}

function reviewed(state: QuizState, member: Member, index: number): Reviewed {
  return {
    number: index + 1,
    question: askedQuestion(state, index),
    ...solutionOf(questionAt(state, index)),
    result: resultOf(state, member, index),
  };
}

function homeworkView(state: QuizState, member: Member): QuizView {
  const { phase, asked, opening } = state;
  const { name, answers } = member;
  const { view, places } = sharedOf(state);
  const turn = turnOf(state, member);
  const isTold = phase === 'over' || opening.info.answers === 'at-once';
  const hasLast = isTold && phase !== 'over' && answers.length > 0;
  const own = {
    ...view,
    name,
    score: isTold ? scoreOf(state, member, asked) : 0,
    given: null,
    ...(hasLast && { last: reviewed(state, member, answers.length - 1) }),
  };
  if (turn) {
    const { index } = turn;
    const question = askedQuestion(state, index);
    return { ...own, phase: 'question', number: index + 1, question, ...speech(state, index) };
  }
  if (!isTold) return { ...own, phase: 'over', number: asked };
  return {
    ...own,
    phase: 'over',
    number: asked,
    place: places?.get(member.seat),
    mark: markOf(state, member, asked),
    review: opening.questions.map((_, index) => reviewed(state, member, index)),
  };
}

function hostView(state: QuizState): HostView {
  const players = playersOf(state);
  return {
    players: players.length,
    answered: state.asked > 0 ? players.length - state.awaited : 0,
    locked: state.locked,
    ...(state.opening.info.way === 'teams' && {
      teams: players.map((team) => ({ seat: team.seat, ...playerView(state, team) })),
    }),
  };
}

/** What a class has typed is for the teacher to show. */
function withoutTyping(view: QuizView): QuizView {
  const { reveal } = view;
  return reveal?.key.type === 'typed' ? { ...view, reveal: { ...reveal, spread: [] } } : view;
}

export function viewOf(state: QuizState, watcher: Watcher<number>): QuizView {
  const { view } = sharedOf(state);
  const member = watcher === 'spectator' ? undefined : at(state.members, watcher);
  if (!member) return withoutTyping(view);
  const { seat, name, plays } = member;
  if (seat !== HOST && !plays)
    return { phase: 'lobby', number: 0, question: null, paused: null, name, removed: true };
  if (plays && isHomework(state)) return homeworkView(state, member);
  // Friends have no projector, so each of their devices does its work.
  const isProjector = seat === HOST || state.opening.info.way === 'friends';
  // It is made for every pupil at every phase, and spreading takes several times as long.
  return Object.assign(
    {},
    isProjector ? view : withoutTyping(view),
    isProjector && isAsking(state) ? speech(state, state.asked - 1) : {},
    Object.assign(plays ? playerView(state, member) : {}, seat === HOST ? hostView(state) : {}),
  );
}
