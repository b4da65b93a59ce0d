import {
  type Answered,
  answerLetter,
  questionCategoryName,
  type TriviaTypes,
  type TriviaView,
} from '@worldcraft/core/games/trivia';
import type { Canvas, Overlay } from '../renderer.ts';
import { box } from '../text/box.ts';
import { glyphsFor } from '../text/glyphs.ts';
import { centre, firstThatFits, hang, wrap } from '../text/layout.ts';
import { type Line, span, type Style, type Tone } from '../text/span.ts';
import { triviaMessages } from './trivia-messages.ts';

const WIDEST_CARD = 64;

const CATEGORY_TONES = new Map(
  Object.entries<Tone>({
    general: 'cyan',
    history: 'yellow',
    entertainment: 'pink',
    'current-affairs': 'purple',
    science: 'green',
    geography: 'blue',
    arts: 'red',
    sport: 'orange',
  }),
);

type Card = Pick<TriviaView, 'question' | 'answers' | 'category' | 'number' | 'struck'> &
  Partial<Pick<Answered, 'chosen'>> & { readonly correct?: unknown };

function cardOf(view: TriviaView, paused: boolean): Card {
  const last = view.answered.at(-1);
  const dwells = last && (paused || view.done === view.number);
  return dwells ? { ...last, number: view.done } : view;
}

function track({ total, run, done, practice }: TriviaView, { unicode }: Canvas): Line {
  const { full, empty, right, wrong } = glyphsFor(unicode);
  if (practice)
    return [
      span(`${right} ${run}   `, { tone: 'good' }),
      span(`${wrong} ${done - run}`, { tone: 'bad' }),
    ];
  return Array.from({ length: total }, (_, step) => {
    if (step < run) return span(` ${full} `, { tone: 'good' });
    return step < done
      ? span(` ${wrong} `, { tone: 'bad' })
      : span(` ${empty} `, { tone: 'muted' });
  });
}

function options(
  card: Card,
  cursor: string | undefined,
  width: number,
  { unicode }: Canvas,
): Line[] {
  const glyphs = glyphsFor(unicode);
  const look = (index: number): [sign: string, style: Style] => {
    if (index === card.correct) return [glyphs.right, { tone: 'good', bold: true }];
    if (index === card.chosen) return [glyphs.wrong, { tone: 'bad' }];
    if (card.correct !== undefined) return [' ', { tone: 'muted' }];
    return answerLetter(index) === cursor
      ? [glyphs.pointer, { tone: 'accent', bold: true }]
      : [' ', {}];
  };
  return card.answers.flatMap((answer, index) => {
    const [sign, tone] = look(index);
    const style = { ...tone, cell: answerLetter(index) };
    if (card.struck?.includes(index))
      return [[span(`${sign} ${answerLetter(index)}) ---`, { ...style, tone: 'muted' })]];
    return hang([span(`${sign} ${answerLetter(index)}) `, style)], answer, width, style);
  });
}

export function draw(
  view: TriviaView,
  { draft, paused = false }: Overlay<TriviaTypes>,
  canvas: Canvas,
): Line[] {
  const card = cardOf(view, paused);
  const category = questionCategoryName(card.category, canvas.language);
  const progress = triviaMessages[canvas.language].progress(card.number, view.total);
  const tone = CATEGORY_TONES.get(card.category) ?? 'accent';
  const body = (width: number, gap: Line[]): Line[] => [
    ...gap,
    ...wrap(card.question, width, { bold: true }),
    ...gap,
    ...options(card, canvas.terse ? undefined : draft?.cursor, width, canvas),
    ...gap,
  ];
  const bare = (): Line[] => [
    ...wrap(category ? `${progress} (${category})` : progress, canvas.width, { tone }),
    ...body(canvas.width, []),
  ];
  if (canvas.terse) return bare();

  const inner = Math.min(WIDEST_CARD, canvas.width - 4);
  const framed = (gap: Line[]): Line[] => [
    centre([span(progress, { tone: 'muted' })], inner + 4),
    centre(track(view, canvas), inner + 4),
    ...gap,
    ...box(body(inner, gap), {
      ...canvas,
      inner,
      tone,
      title: category ? [span(category, { tone, bold: true })] : [],
    }),
  ];
  return firstThatFits(canvas, [() => framed([[]]), () => framed([]), bare]);
}
