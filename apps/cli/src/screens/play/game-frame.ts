import {
  box,
  centre,
  flow,
  type Line,
  type Renderer,
  type Area,
  span,
  truncate,
  wrap,
} from '@worldcraft/ascii-render';
import {
  computerIn,
  difficultyOption,
  type GestureTexts,
  Narrator,
  resultFor,
  sessionMessages,
} from '@worldcraft/core';
import type { Density, Frame, Hint } from '../../ui/full/frame.ts';
import type { Stage } from '../../ui/full/stage.ts';
import { timeSpan } from '../dates.ts';
import type { Conclusion } from './conclusion.ts';
import { endingButtons, type EndingItem } from './endings.ts';
import { fileReportFor } from './game-help.ts';
import type { GameSession } from './game-session.ts';
import { awaitsText, openQuestion } from './questions.ts';
import { recentEvents } from './recent-events.ts';
import type { Remote } from './remote.ts';

const LOG_LINES = 2;
const RESULT_TONES = { win: 'good', loss: 'bad', draw: 'warning' } as const;

/** All that a game's screen is drawn from. */
export interface GameScreenState {
  readonly stage: Stage;
  readonly session: GameSession;
  readonly remote: Remote | undefined;
  readonly renderer: Renderer;
  typed: string;
  complaint: string | undefined;
  conclusion: Conclusion | undefined;
  /** The highlighted choice, once the game is over. */
  ending: number;
  /** How far a card that is too tall for the window has been scrolled. */
  readonly scroll: { lines: number };
}

export function buttonsOf({ stage, session, remote, conclusion }: GameScreenState): EndingItem[] {
  return remote?.endings() ?? endingButtons(stage.app, session, conclusion);
}

export function gestureHints(stage: Stage, gestures: GestureTexts): Hint[] {
  const { keys } = stage.app.text;
  const named = {
    arrow: stage.arrows('all'),
    rotate: keys.space,
    confirm: 'Enter',
    shuffle: 'Tab',
    back: keys.backspace,
  };
  return Object.entries(gestures).map(([gesture, meaning]) => [
    named[gesture as keyof GestureTexts],
    meaning,
  ]);
}

function hints({ stage, session, remote }: GameScreenState): Hint[] {
  const { text, language } = stage.app;
  const { phase, view } = session.snapshot;
  const always: Hint[] = [
    awaitsText(session)
      ? [text.commands.help[0], text.table.rulesAndCommands]
      : ['?', text.keys.help],
  ];
  if (phase === 'over')
    return [
      [stage.arrows('horizontal'), text.keys.move],
      ['Enter', text.keys.choose],
    ];
  if (phase === 'pause' || !view) return [['Enter', text.keys.proceed], ...always];
  if (remote && phase === 'waiting') return [...remote.hints(), ...always, ['Esc', text.keys.menu]];
  const gestures = gestureHints(stage, session.module.texts[language].gestures(view));
  const { game } = session.module;
  const { type = 'choice' } = openQuestion(session) ?? {};
  return [
    ...(type === 'typed' || type === 'number' ? [['Enter', text.keys.accept] as const] : gestures),
    ...(session.allowsAids && game.hints && !game.isSecret?.(view) && type === 'choice'
      ? [['!', text.coach.hint] as const]
      : []),
    ...always,
    ...(gestures.length < 4 ? [['Esc', text.keys.menu] as const] : []),
  ];
}

/** Who is playing, with the score of the series once there is one. Longest first. */
function asides({ stage, session }: GameScreenState, { names, isSolo }: Narrator): Line[] {
  const { wins, games } = session.snapshot.series;
  const [first = '', second = ''] = names;
  const difficulty = computerIn(session.players);
  const level = span(
    difficulty ? ` (${difficultyOption.choices[difficulty][stage.app.language]})` : '',
    { tone: 'muted' },
  );
  const score = span(games > 0 ? ` ${wins.join(' - ')} ` : ' vs ', { bold: games > 0 });
  const warning = sessionMessages[stage.app.language].unsaved.toUpperCase();
  const unsaved = span(session.snapshot.saved ? '' : `${warning}  `, {
    tone: 'warning',
    bold: true,
  });
  const own = [unsaved, span(first, { tone: 'seat0' })];
  if (isSolo) return [own, [unsaved]];
  const players = [...own, score, span(second, { tone: 'seat1' })];
  return [
    [...players, level],
    players,
    games > 0 ? [...own, score] : own,
    games > 0 ? [unsaved, score] : [unsaved],
  ];
}

function countdown({ stage, session, remote }: GameScreenState, width: number): Line | undefined {
  const { timeLimit: limit, phase } = session.snapshot;
  const left = session.timeLeft;
  // A room's clock runs on through a pause.
  if ((phase !== 'turn' && !remote) || !limit || !left) return undefined;
  const label = ` ${timeSpan(left.seconds)}`.padStart(timeSpan(limit).length + 1);
  const length = width - label.length;
  const filled = Math.min(Math.ceil((length * left.seconds) / limit), length);
  const [bar, track] = stage.app.display.unicode ? ['━', '─'] : ['=', '-'];
  const tone = left.urgent ? 'bad' : 'warning';
  return [
    span(bar.repeat(filled), { tone }),
    span(track.repeat(length - filled), { tone: 'muted' }),
    span(label, { tone, bold: true }),
  ];
}

function draftOf({ session, typed }: GameScreenState): unknown {
  return session.drafts.current(typed.startsWith('/') ? '' : typed);
}

function board(state: GameScreenState, narrator: Narrator, room: Area): Line[] {
  const { stage, session, renderer } = state;
  const { display, language } = stage.app;
  const { view, phase, hint } = session.snapshot;
  if (!view) {
    const inner = Math.min(room.width - 4, 44);
    const message = wrap(narrator.status(session.snapshot, undefined), inner, { bold: true });
    const lines = message.map((line) => centre(line, inner));
    const card = box([[], ...lines, []], { ...display, inner, tone: 'accent' });
    return card.length + 3 > (room.height ?? Infinity) ? card : [[], [], [], ...card];
  }
  const draft = phase === 'turn' ? draftOf(state) : undefined;
  return renderer.draw(
    view,
    { draft, paused: phase === 'pause', ratings: hint?.ratings },
    { ...room, language, unicode: display.unicode, names: narrator.names },
  );
}

/** What a player should know before moving: that there is no voice here, or that a file was guessed at. */
function caution({ stage: { app }, session }: GameScreenState): string | undefined {
  if (openQuestion(session)?.speech) return app.text.table.noVoice;
  const { log, series } = session.snapshot;
  return log.length + series.games === 0 ? fileReportFor(app, session)?.summary() : undefined;
}

/** A complaint, the hint, or else the latest event whole, after the one before if `rows` allow. */
function news(state: GameScreenState, narrator: Narrator, width: number, rows: number): Line[] {
  const { stage, session, complaint } = state;
  const advice =
    session.snapshot.hint?.say(stage.app.language, draftOf(state)).join(' ') ??
    (rows > 0 ? caution(state) : undefined);
  if (advice && !complaint) return wrap(advice, width, { tone: 'warning' });
  const notice = state.remote?.notice();
  const told = recentEvents(session.snapshot).map((event) => narrator.tell(event));
  const latest = complaint
    ? wrap(complaint, width, { tone: 'bad' })
    : wrap(told.pop() ?? '', width);
  const earlier = notice
    ? wrap(notice.text, width, { tone: notice.tone, bold: true })
    : wrap(told.pop() ?? '', width, { tone: 'muted' });
  if (earlier.length + latest.length <= rows) return [...earlier, ...latest];
  // What a pause is for stays in sight.
  if (!notice || complaint) return latest;
  return session.snapshot.phase === 'pause' ? [...earlier, ...latest] : earlier;
}

/** Keeps the lines below from moving as the news comes and goes. */
function padded(lines: Line[], rows: number): Line[] {
  return [...Array.from({ length: rows - lines.length }, () => []), ...lines];
}

function footerInPlay(
  state: GameScreenState,
  narrator: Narrator,
  width: number,
  density: Density,
): Line[] {
  const { stage, session, typed } = state;
  const { phase, view } = session.snapshot;
  const isPaused = phase === 'pause' || !view;
  const prompt = isPaused
    ? stage.app.text.table.pressEnter
    : narrator.status(session.snapshot, session.drafts.current());
  const style =
    phase === 'thinking' || phase === 'waiting' ? ({ tone: 'muted' } as const) : { bold: true };
  const status = wrap(prompt, width, style);
  if (density === 'roomy')
    return [...padded(news(state, narrator, width, LOG_LINES), LOG_LINES), ...status];
  const latest = news(state, narrator, width, 0);
  if (density !== 'bare' || isPaused) return [...latest, ...status];
  if (typed !== '') return [];
  return latest.length > 0 ? latest : [truncate([span(prompt, style)], width)];
}

function footerAtEnd(
  state: GameScreenState,
  narrator: Narrator,
  width: number,
  density: Density,
): Line[] {
  const { session, ending, conclusion } = state;
  const { snapshot } = session;
  const result = resultFor(session, snapshot.outcome);
  const buttons = buttonsOf(state).map(({ label }, index) => [
    index === ending
      ? span(`[${index + 1} ${label}]`, { tone: 'accent', bold: true, selected: true })
      : span(` ${index + 1} ${label} `),
  ]);
  return [
    ...padded(news(state, narrator, width, 1), density === 'roomy' ? 1 : 0),
    ...wrap(narrator.status(snapshot, undefined), width, {
      tone: result ? RESULT_TONES[result] : 'accent',
      bold: true,
    }),
    ...wrap(conclusion?.tell().join(' ') ?? '', width, { tone: 'accent' }),
    ...flow(buttons, width, 1),
  ];
}

function roomLabels(remote: Remote | undefined): string[] {
  return remote ? [...remote.labels(), remote.rivalClock() ?? []].flat() : [];
}

export function gameFrame(state: GameScreenState): Frame {
  const { stage, session, typed } = state;
  const narrator = new Narrator(session, stage.app.language);
  const { table } = stage.app.text;
  const masked = session.snapshot.masked && !typed.startsWith('/');
  const footer = session.snapshot.outcome ? footerAtEnd : footerInPlay;
  return {
    title: session.module.listing.name[stage.app.language],
    labels: [...narrator.labels(session.snapshot), ...roomLabels(state.remote)],
    asides: asides(state, narrator),
    rule: (width) => countdown(state, width),
    body: (room) => board(state, narrator, room),
    ...(session.game === 'trivia' && {
      scroll: { at: state.scroll, above: table.moreAbove, below: table.moreBelow },
    }),
    footer: (width, density) => footer(state, narrator, width, density),
    // The same stars whatever the length, which would tell rock from scissors.
    typed: masked && typed !== '' ? '****' : typed,
    hints: hints(state),
  };
}
