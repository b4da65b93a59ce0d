import { type Controls, type Gesture, LONGEST_DRAFT, type Step } from '../kit/controls.ts';
import { type Cursor, cursorControls } from '../kit/cursor.ts';
import type { GameTypes } from '../kit/game.ts';
import { inert } from '../kit/stored-text.ts';
import { answerLetter, readLetters, readOption, type Shown } from './notation.ts';

/** The cell after the options, which sends an answer of several letters. */
export const SEND = 'send';

/** An answer in the making. */
export interface AnswerDraft extends Cursor {
  /** The letters picked so far, in order, where an answer has several. */
  readonly picked?: readonly string[];
  /** What has been written so far, where an answer is typed. */
  readonly written?: string;
}

type Types = GameTypes & { view: Shown; draft: AnswerDraft };

/** Whether a question is answered with several letters. */
export function takesSeveral({ type }: Shown): boolean {
  return type === 'several' || type === 'order';
}

const cursor = cursorControls<Types>({
  cells: (view) => [
    ...view.answers.map((_, index) => answerLetter(index)),
    ...(takesSeveral(view) || view.answers.length === 0 ? [SEND] : []),
  ],
  columns: 1,
  named(typed, { answers }) {
    const option = readOption(typed, answers);
    return option === undefined ? undefined : answerLetter(option);
  },
});

function lettersIn(text: string, { answers }: Shown): string[] | undefined {
  return readLetters(text, answers.length)?.map(answerLetter);
}

/** Picking a letter adds it or takes it out again, and only the last cell sends. */
function stepAmongSeveral(draft: AnswerDraft, gesture: Gesture, view: Shown): Step<Types> {
  const { picked = [] } = draft;
  if (gesture.kind === 'back') return { draft: { ...draft, picked: picked.slice(0, -1) } };
  const { draft: moved, move: cell } = cursor.step(draft, gesture, view);
  if (cell === undefined) return { draft: { ...moved, picked } };
  if (cell === SEND) return { draft: { ...moved, picked }, move: picked.join() };
  const next = picked.includes(cell) ? picked.filter((each) => each !== cell) : [...picked, cell];
  const isWhole = view.type === 'order' && next.length === view.answers.length;
  return { draft: { cursor: isWhole ? SEND : cell, picked: next } };
}

/** The controls of any board that shows one question. */
export function answerControls<T extends Types = Types>(): Controls<T> {
  const controls: Controls<Types> = {
    begin(view, previous) {
      if (view.answers.length === 0) return { cursor: SEND, written: '' };
      const staysPut = previous && previous.cursor !== SEND && !takesSeveral(view);
      return cursor.begin(view, staysPut ? { cursor: previous.cursor } : undefined);
    },
    step(draft, gesture, view) {
      if (takesSeveral(view)) return stepAmongSeveral(draft, gesture, view);
      if (view.answers.length > 0) return cursor.step(draft, gesture, view);
      return { draft: gesture.kind === 'write' ? { ...draft, written: gesture.text } : draft };
    },
    preview(draft, typed, view) {
      if (!takesSeveral(view)) return cursor.preview(draft, typed, view);
      const picked = lettersIn(typed, view);
      return picked ? { cursor: SEND, picked } : draft;
    },
    storage: {
      write: ({ picked = [], written }) => written?.slice(0, LONGEST_DRAFT) ?? picked.join(),
      read: (text, view) => ({
        ...cursor.begin(view),
        ...(takesSeveral(view) && { picked: lettersIn(text, view) ?? [] }),
        ...(view.answers.length === 0 && { written: inert(text) }),
      }),
    },
  };
  return controls as Controls<T>;
}
