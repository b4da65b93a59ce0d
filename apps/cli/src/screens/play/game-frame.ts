import {
  box,
  centre,
  flow,
  type Line,
  type Renderer,
  type Area,
  span,
  wrap,
} from '@worldcraft/ascii-render';
import {
  type ArcadeSession,
  computerIn,
  difficultyOption,
  type Drafts,
  type GestureTexts,
  Narrator,
} from '@worldcraft/core';
import { endingsOf } from '../../ui/choices.ts';
import type { GameSummary } from '../../dialog.ts';
import type { Frame, Hint } from '../../ui/full/frame.ts';
import type { Stage } from '../../ui/full/stage.ts';

const LOG_LINES = 2;
const HURRY_SECONDS = 5;

/** All that the table's screen is drawn from. */
export interface GameScreenState {
  readonly stage: Stage;
  readonly session: ArcadeSession;
  readonly renderer: Renderer;
  readonly drafts: Drafts;
  typed: string;
  complaint: string | undefined;
  gameSummary: GameSummary | undefined;
  /** The highlighted choice, once the game is over. */
  ending: number;
  /** The happenings before this one have been read and dismissed. */
  logFrom: number;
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

function hints({ stage, session }: GameScreenState): Hint[] {
  const { text, language } = stage.app;
  const { phase, view } = session.snapshot;
  const always: Hint[] = [['?', text.keys.help]];
  if (phase === 'over')
    return [
      [stage.arrows('horizontal'), text.keys.move],
      ['Enter', text.keys.choose],
    ];
  if (phase === 'pause' || !view) return [['Enter', text.keys.proceed], ...always];
  const gestures = gestureHints(stage, session.module.texts[language].gestures(view));
  return [
    ...gestures,
    ...(session.module.game.hints && !session.module.game.isSecret?.(view)
      ? [['!', text.coach.hint] as const]
      : []),
    ...always,
    ...(gestures.length < 4 ? [['Esc', text.keys.menu] as const] : []),
  ];
}

/** Who is playing, with the score of the series once there is one. Longest first. */
function asides({ stage, session }: GameScreenState, { names }: Narrator): Line[] {
  const { wins, games } = session.snapshot.series;
  const [first = '', second] = names;
  const difficulty = computerIn(session.players);
  const level = span(
    difficulty ? ` (${difficultyOption.choices[difficulty][stage.app.language]})` : '',
    { tone: 'muted' },
  );
  const score = span(games > 0 ? ` ${wins.join(' - ')} ` : ' vs ', { bold: games > 0 });
  const unsaved = span(session.snapshot.saved ? '' : `${stage.app.text.table.unsaved}  `, {
    tone: 'warning',
    bold: true,
  });
  if (second === undefined) return [[unsaved, span(first, { tone: 'seat0' })], [unsaved]];
  const players = [unsaved, span(first, { tone: 'seat0' }), score, span(second, { tone: 'seat1' })];
  return [[...players, level], players, games > 0 ? [unsaved, score] : [unsaved]];
}

function countdown({ stage, session }: GameScreenState, width: number): Line | undefined {
  const { timeLimit: limit, phase } = session.snapshot;
  if (phase !== 'turn' || !limit) return undefined;
  const left = (session.timeLeft?.ms ?? 0) / 1000;
  const label = ` ${Math.ceil(left)} s`.padStart(String(limit).length + 3);
  const length = width - label.length;
  const filled = Math.min(Math.ceil((length * left) / limit), length);
  const [bar, track] = stage.app.display.unicode ? ['━', '─'] : ['=', '-'];
  const tone = left <= HURRY_SECONDS ? 'bad' : 'warning';
  return [
    span(bar.repeat(filled), { tone }),
    span(track.repeat(length - filled), { tone: 'muted' }),
    span(label, { tone, bold: true }),
  ];
}

function draftOf({ drafts, typed }: GameScreenState): unknown {
  return drafts.current(typed.startsWith('/') ? '' : typed);
}

function board(state: GameScreenState, narrator: Narrator, room: Area): Line[] {
  const { stage, session, renderer } = state;
  const { display, language } = stage.app;
  const { view, phase } = session.snapshot;
  if (!view) {
    const inner = Math.min(room.width - 4, 44);
    const message = wrap(narrator.status(session.snapshot, undefined), inner, { bold: true });
    return [
      [],
      [],
      [],
      ...box([[], ...message.map((line) => centre(line, inner)), []], {
        ...display,
        inner,
        tone: 'accent',
      }),
    ];
  }
  const draft = phase === 'turn' ? draftOf(state) : undefined;
  return renderer.draw(
    view,
    { draft, paused: phase === 'pause', ratings: session.snapshot.hint?.ratings },
    { ...room, language, unicode: display.unicode, names: narrator.names },
  );
}

/** The latest event whole, and the one before it if the rows allow. A complaint comes last. */
function news(
  { session, complaint, logFrom }: GameScreenState,
  narrator: Narrator,
  width: number,
  rows: number,
): Line[] {
  const told = session.snapshot.log
    .slice(logFrom)
    .slice(-rows)
    .map((event) => narrator.tell(event));
  const latest = complaint
    ? wrap(complaint, width, { tone: 'bad' })
    : wrap(told.pop() ?? '', width);
  const earlier = wrap(told.pop() ?? '', width, { tone: 'muted' });
  const lines = earlier.length + latest.length <= rows ? [...earlier, ...latest] : latest;
  return [...Array.from({ length: rows - lines.length }, () => []), ...lines];
}

function footer(state: GameScreenState, narrator: Narrator, width: number): Line[] {
  const { stage, session, drafts, ending, complaint, gameSummary } = state;
  const { phase, outcome, view } = session.snapshot;
  const { text } = stage.app;
  const status =
    phase === 'pause' || !view
      ? text.table.pressEnter
      : narrator.status(session.snapshot, drafts.current());
  if (!outcome) {
    const { hint } = session.snapshot;
    const advice = hint && !complaint && hint.say(stage.app.language, draftOf(state)).join(' ');
    const said = advice ? wrap(advice, width, { tone: 'warning' }) : [];
    return [
      ...(advice
        ? [...said, ...(said.length < LOG_LINES ? [[]] : [])]
        : news(state, narrator, width, LOG_LINES)),
      ...wrap(status, width, phase === 'thinking' ? { tone: 'muted' } : { bold: true }),
    ];
  }
  const lost = outcome[0] === 'loss' && session.players[1]?.kind !== 'person';
  const tone = lost ? 'bad' : outcome[0] === 'draw' ? 'warning' : 'good';
  const buttons = endingsOf(stage.app, session, gameSummary).map(({ label }, index) => [
    index === ending
      ? span(`[${index + 1} ${label}]`, { tone: 'accent', bold: true, selected: true })
      : span(` ${index + 1} ${label} `),
  ]);
  return [
    ...news(state, narrator, width, 1),
    ...wrap(status, width, { tone, bold: true }),
    ...wrap(gameSummary?.tell().join(' ') ?? '', width, { tone: 'accent' }),
    ...flow(buttons, width, 1),
  ];
}

export function gameFrame(state: GameScreenState): Frame {
  const { stage, session, typed } = state;
  const narrator = new Narrator(session, stage.app.language);
  const masked = session.snapshot.masked && !typed.startsWith('/');
  return {
    title: session.module.listing.name[stage.app.language],
    asides: asides(state, narrator),
    rule: (width) => countdown(state, width),
    body: (room) => board(state, narrator, room),
    footer: (width) => footer(state, narrator, width),
    // The same stars whatever the length, which would tell rock from scissors.
    typed: masked && typed !== '' ? '****' : typed,
    hints: hints(state),
  };
}
