// The sentences under a quiz's page: how things stand, and what to do.
import { onlineMessages } from '@worldcraft/core/online';
import { answerLetter, answerMessages } from '@worldcraft/core/questions';
import {
  type AskedQuestion,
  describeGiven,
  explainQuizProblem,
  type QuizSnapshot,
  type QuizView,
  type Reviewed,
} from '@worldcraft/core/quiz';
import type { App } from '../../app.ts';
import { quoted } from '../../failures.ts';
import { quizMessages } from '../../messages/quiz-messages.ts';
import { dueNote } from './lobby-page.ts';
import { isHost, nextTeam, ownQuestion } from './moments.ts';

function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

function howToAnswer({ language }: App, { type, answers }: AskedQuestion): string {
  return answerMessages[language].ask[type](answerLetter(Math.max(answers.length - 1, 0)));
}

/** What came of someone's answer. */
export function verdict(
  { language }: App,
  { key, result }: Pick<Reviewed, 'key' | 'result'>,
): string {
  const text = quizMessages[language].status;
  if (!result) return text.unanswered;
  const yours = text.yours(quoted(describeGiven(key, result.given)));
  if (result.right === null) return yours;
  return result.right ? text.right(result.points) : sentences(text.wrong, yours);
}

function forPlayer(app: App, snapshot: QuizSnapshot, view: QuizView): string {
  const { status, end } = quizMessages[app.language];
  const { info, sending } = snapshot;
  const { reveal, result = null, streak = 0, place, score = 0, mark, given } = view;
  const question = ownQuestion(snapshot);
  const standing = place !== undefined && status.place(place, score);
  switch (view.phase) {
    case 'question':
      if (question) return howToAnswer(app, question);
      return sending === null ? sentences(given && status.sent(quoted(given))) : status.sending;
    case 'reveal':
      return sentences(
        reveal && verdict(app, { ...reveal, result }),
        result?.right && streak > 1 && status.streak(streak),
      );
    case 'over':
      return mark
        ? sentences(mark.marked > 0 && end.mark(mark.right, mark.marked), standing)
        : sentences(end.answersLater, info && dueNote(app, info));
    default:
      return sentences(standing);
  }
}

/** How many have joined, answered or got it right. */
function tally({ language }: App, { view, info }: QuizSnapshot): string {
  const text = quizMessages[language].status;
  const { phase, players = 0, answered = 0, reveal } = view ?? {};
  if (phase === 'lobby')
    return info?.way === 'homework' ? text.finished(answered, players) : text.joined(players);
  if (phase === 'question') return text.answered(answered, players);
  return reveal && reveal.key.type !== 'poll' ? text.gotItRight(reveal.right, players) : '';
}

function forTeams(app: App, snapshot: QuizSnapshot, { phase, question }: QuizView): string {
  const team = nextTeam(snapshot);
  if (team && question) return `${team.name}: ${howToAnswer(app, question)}`;
  return phase === 'question' ? quizMessages[app.language].status.allEntered : '';
}

export function statusOf(app: App, snapshot: QuizSnapshot): string {
  const { view } = snapshot;
  const text = quizMessages[app.language].status;
  if (!view) return onlineMessages[app.language].connecting;
  if (view.removed) return explainQuizProblem({ code: 'removed', params: {} }, app.language);
  return sentences(
    view.paused && text.paused[view.paused],
    view.teams ? forTeams(app, snapshot, view) : isHost(snapshot) && tally(app, snapshot),
    view.locked && view.phase === 'lobby' && text.locked,
    view.phase === 'lobby' && !isHost(snapshot) && text.waiting,
    view.phase === 'reading' && text.reading,
    view.question?.dictated && view.phase === 'question' && app.text.table.noVoice,
    view.name !== undefined && forPlayer(app, snapshot, view),
  );
}

/** What the host's Enter does now, if anything. */
export function nextStep({ language }: App, snapshot: QuizSnapshot): string | undefined {
  const { view, decision } = snapshot;
  if (!view || !isHost(snapshot) || decision === null || ownQuestion(snapshot)) return undefined;
  return view.phase === 'over' ? undefined : quizMessages[language].next[view.phase];
}
