import { type Area, type Line, span, type Tone, wrap } from '@worldcraft/ascii-render';
import { type AnswerDraft, takesSeveral } from '@worldcraft/core/questions';
import type { Reviewed } from '@worldcraft/core/quiz';
import { roomMessages } from '../../messages/online-messages.ts';
import { quizMessages } from '../../messages/quiz-messages.ts';
import type { Density, Frame, Hint } from '../../ui/full/frame.ts';
import type { Stage } from '../../ui/full/stage.ts';
import { timeBar } from '../time-bar.ts';
import { titleOf } from './client.ts';
import { guessesIn } from './lobby-page.ts';
import { isOver, ownQuestion } from './moments.ts';
import { feedbackPage, pageOf } from './page.ts';
import { nextStep, statusOf, verdict } from './status.ts';
import type { QuizStay } from './stay.ts';

/** What a full screen shows of a quiz, beyond its snapshot. */
export interface QuizScreenState {
  readonly stage: Stage;
  readonly stay: QuizStay;
  readonly scroll: { lines: number };
  typed: string;
  complaint: string | undefined;
  /** The cursor and the ticks, while this seat has a question to answer. */
  draft: AnswerDraft | undefined;
  /** Homework's last answer, which stays until the pupil goes on. */
  feedback: Reviewed | undefined;
}

function hints({ stage, stay, feedback }: QuizScreenState): Hint[] {
  const { app, host, snapshot } = stay;
  const { keys } = app.text;
  const text = quizMessages[app.language];
  const question = ownQuestion(snapshot);
  const [help] = text.commands.help;
  const always: Hint[] = [
    [help, host ? text.keys.controls : keys.help],
    ['Esc', keys.menu],
  ];
  if (feedback) return [['Enter', keys.proceed], ...always];
  if (isOver(snapshot))
    return [...(host ? [text.keys.marks] : []), ['Enter', text.keys.leave], ...always];
  if (question?.answers.length === 0) return [['Enter', text.keys.answer], ...always];
  if (question)
    return [
      [stage.arrows('vertical'), keys.move],
      ['Enter', takesSeveral(question) ? keys.choose : text.keys.answer],
      ...always,
    ];
  const step = nextStep(app, snapshot);
  const { phase, paused, reveal } = snapshot.view ?? {};
  const useful = [
    paused === 'host' && text.commands.resume,
    !paused && phase === 'question' && snapshot.time && text.keys.time,
    reveal?.key.type === 'typed' && text.keys.accept,
    snapshot.info?.way === 'homework' && text.commands.marks,
  ];
  return [
    ...(step ? [['Enter', step] as const] : []),
    ...(host ? useful.flatMap((hint) => (hint ? [hint] : [])) : []),
    ...always,
  ];
}

/** A player's name and score, or the code for latecomers. Longest first. */
function asides({ app, snapshot: { view, info, code } }: QuizStay): Line[] {
  const label = span(`${roomMessages[app.language].lobby.code} `, { tone: 'muted' });
  const corner = code === '' ? [] : [label, span(code, { bold: true })];
  if (view?.name === undefined) return [corner];
  const isScored = info?.scoring !== 'none' && (info?.way !== 'homework' || Boolean(view.score));
  const score = span(isScored ? `  ${view.score ?? 0}` : '', { bold: true });
  const own = [span(view.name, { tone: 'seat0' }), score];
  return [[...corner, span('   '), ...own], own, [score]];
}

function body(state: QuizScreenState, area: Area): Line[] {
  const { stay, feedback, draft } = state;
  const { app, snapshot } = stay;
  if (feedback) return feedbackPage(app, feedback, area);
  return pageOf(stay, snapshot, area, ownQuestion(snapshot) && draft);
}

function footer(state: QuizScreenState, width: number, density: Density): Line[] {
  const { stay, feedback, complaint } = state;
  const { app, snapshot } = stay;
  const guessed = snapshot.view?.phase === 'lobby' && guessesIn(stay)?.summary();
  const notice =
    stay.notice ?? (guessed ? ({ text: guessed, tone: 'warning' } as const) : undefined);
  const isRight = (feedback ?? (snapshot.view?.reveal && snapshot.view))?.result?.right;
  const tone: Tone | undefined =
    typeof isRight === 'boolean' ? (isRight ? 'good' : 'bad') : undefined;
  const said = feedback ? verdict(app, feedback) : statusOf(app, snapshot);
  const status = wrap(said, width, { tone, bold: true });
  const news = complaint
    ? wrap(complaint, width, { tone: 'bad' })
    : wrap(notice?.text ?? '', width, { tone: notice?.tone });
  return density === 'bare' && news.length > 0 ? news : [...news, ...status];
}

export function quizFrame(state: QuizScreenState): Frame {
  const { stay, typed, feedback } = state;
  const { app, snapshot } = stay;
  const { info, view, time, timeLimit } = snapshot;
  const { table } = app.text;
  const number = feedback?.number ?? (isOver(snapshot) ? 0 : view?.number);
  const progress = number && info && quizMessages[app.language].progress(number, info.length);
  return {
    title: titleOf(app, info),
    labels: progress ? [progress] : [],
    asides: asides(stay),
    rule: (width) =>
      time && timeLimit ? timeBar(time, timeLimit, width, app.display.unicode) : undefined,
    body: (area) => body(state, area),
    scroll: { at: state.scroll, above: table.moreAbove, below: table.moreBelow },
    footer: (width, density) => footer(state, width, density),
    typed,
    hints: hints(state),
  };
}
