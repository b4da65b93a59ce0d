import type { CellRatings } from '@worldcraft/core';
import {
  alphabet,
  type HangmanTypes,
  type HangmanView,
  KEYBOARD_COLUMNS,
  lastPlayed,
  livesOf,
  wordCategoryName,
} from '@worldcraft/core/games/hangman';
import { type Canvas, heatTone, type Overlay } from '../renderer.ts';
import { beside, centre, centreBlock, firstThatFits, flow, hang, wrap } from '../text/layout.ts';
import { type Line, span, type Style } from '../text/span.ts';
import { blockWidth } from '../text/width.ts';
import { drawing } from './hangman-drawings.ts';
import { hangmanMessages } from './hangman-messages.ts';

/** More would not fit beside the drawing. */
const MOST_HEARTS = 10;
const WIDEST = 48;
/** The letters kept of each word guessed, when there is no room for them all. */
const STUB = 4;

function keyboard(
  { language, guesses }: HangmanView,
  cursor: string,
  ratings: CellRatings | undefined,
  { unicode }: Canvas,
): Line[] {
  const keys = alphabet(language).map((key) => {
    const tried = guesses.some(({ text }) => text === key);
    const face = tried ? (unicode ? '·' : '.') : key.toUpperCase();
    if (key === cursor)
      return span(`[${face}]`, { cell: key, tone: 'accent', bold: true, selected: true });
    const shade = ratings?.[key];
    if (shade && !tried) return span(` ${face} `, { cell: key, tone: heatTone(shade) });
    return span(` ${face} `, tried || ratings ? { cell: key, tone: 'muted' } : { cell: key });
  });
  return [0, 1, 2].map((row) => keys.slice(row * KEYBOARD_COLUMNS, (row + 1) * KEYBOARD_COLUMNS));
}

/** A word's letters, spaced. A line that breaks inside it says so, or it would read as two words. */
function spell(letters: Line, width: number, { unicode }: Canvas): Line[] {
  const items = letters.map((letter) => [letter]);
  const whole = flow(items, width, 1);
  if (whole.length <= 1) return whole;
  const goesOn = span(unicode ? ' →' : ' >', { tone: 'muted' });
  return flow(items, width - goesOn.text.length, 1).map((line, index, lines) =>
    index < lines.length - 1 ? [...line, goesOn] : line,
  );
}

/** The pattern, a word to a line where it must break. Once the game is lost, the missed letters too. */
function pattern(
  { pattern: shown, word, lives }: HangmanView,
  width: number,
  canvas: Canvas,
): Line[] {
  const letters = Array.from(shown, (letter, index) => {
    const missed = letter === '_' && lives === 0 ? word?.charAt(index) : undefined;
    return missed ? span(missed, { tone: 'bad' }) : span(letter.toUpperCase(), { bold: true });
  });
  const words: Line[] = [[]];
  for (const letter of letters) {
    if (letter.text === ' ') words.push([]);
    else words.push([...(words.pop() ?? []), letter]);
  }
  const spaced = words.flatMap((each) => spell(each, width, canvas));
  return flow(spaced, width, 4);
}

/** A whole word goes in quotes, as its own spaces would run into those between the guesses. */
function guessText(text: string, brief: boolean): string {
  if (text.length === 1) return text;
  return `"${brief && text.length > STUB + 2 ? `${text.slice(0, STUB).trim()}..` : text}"`;
}

function facts(
  view: HangmanView,
  { language, unicode }: Canvas,
  width: number,
  brief = false,
): { about: Line[]; tried: Line[]; misses: Line[] } {
  const labels = hangmanMessages[language];
  const fact = (label: string, text: string, style: Style): Line[] =>
    hang([span(`${label}: `, { tone: 'muted' })], text, width, style);
  const guessed = (right: boolean): string =>
    view.guesses
      .filter((guess) => guess.right === right)
      .map(({ text }) => guessText(text, brief).toUpperCase())
      .join(' ') || '-';
  const lives = livesOf(view);
  const hearts =
    unicode && lives && lives.total <= MOST_HEARTS
      ? ` ${'♥'.repeat(lives.left)}${'♡'.repeat(lives.total - lives.left)}`
      : '';
  const misses = fact(labels.misses, guessed(false), { tone: 'bad' });
  return {
    misses,
    about: [
      ...(view.practice
        ? fact(labels.word, `${view.practice.number}/${view.practice.total}`, {})
        : []),
      ...(!view.category
        ? []
        : fact(
            view.clue ? labels.category : labels.clue,
            wordCategoryName(view.category, language),
            { tone: 'accent' },
          )),
      ...(lives ? fact(labels.lives, `${lives.left}${hearts}`, { tone: 'bad' }) : []),
    ],
    tried: [...fact(labels.hits, guessed(true), { tone: 'good' }), ...misses],
  };
}

export function draw(
  now: HangmanView,
  { draft, paused, ratings }: Overlay<HangmanTypes>,
  canvas: Canvas,
): Line[] {
  const view = paused ? lastPlayed(now) : now;
  const isSetting = view.pattern === '' && view.seat !== view.guesser && !canvas.spectator;
  const advice = (width: number): Line[] =>
    isSetting ? wrap(hangmanMessages[canvas.language].addClue, width, { tone: 'muted' }) : [];
  const label = span(`${hangmanMessages[canvas.language].clue}: `, { tone: 'muted' });
  const clue = (width: number): Line[] =>
    view.clue ? hang([label], view.clue, width, { tone: 'accent' }) : [];
  if (canvas.terse) {
    const { about, tried } = facts(view, canvas, canvas.width);
    return view.pattern === ''
      ? advice(canvas.width)
      : [
          ...drawing(view, canvas),
          ...pattern(view, canvas.width, canvas),
          ...clue(canvas.width),
          ...about,
          ...tried,
        ];
  }
  const width = Math.min(canvas.width, WIDEST);
  const picture = drawing(view, canvas);
  const gap = width === WIDEST ? 6 : 3;
  const top = (brief: boolean): Line[] => {
    const { about, tried } = facts(view, canvas, width - blockWidth(picture) - gap, brief);
    return beside([picture, brief ? [...about, ...tried] : [[], ...about, [], ...tried]], gap);
  };
  const word = [...pattern(view, width, canvas), ...advice(width)].map((line) =>
    centre(line, width),
  );
  const keys =
    draft && view.pattern !== ''
      ? centreBlock(keyboard(view, draft.cursor, ratings, canvas), width)
      : [];
  const withoutDrawing = (): Line[] => {
    const { about, misses } = facts(view, canvas, width, true);
    return [...about, ...misses, ...word];
  };
  const help = centreBlock(clue(width), width);
  // A long clue takes the keyboard's place, and then is cut, so that the word stays in sight.
  const withClueCut = (): Line[] => {
    const room = Math.max(1, (canvas.height ?? Infinity) - withoutDrawing().length);
    const lines = clue(canvas.width);
    const cut =
      lines.length > room
        ? [...lines.slice(0, room - 1), [span('...', { tone: 'accent' })]]
        : lines;
    return [...cut, ...withoutDrawing(), ...(view.clue ? [] : keys)];
  };
  return firstThatFits(canvas, [
    () => [...top(false), ...help, [], ...word, [], ...keys],
    () => [...top(false), ...help, ...word, ...keys],
    () => [...top(true), ...help, ...word, ...keys],
    () => [...help, ...withoutDrawing(), ...keys],
    withClueCut,
  ]);
}
