import { type Gesture, PressGuard } from '@worldcraft/core';
import { answerControls, SEND, takesSeveral } from '@worldcraft/core/questions';
import type { AskedQuestion, QuizSnapshot } from '@worldcraft/core/quiz';
import type { Key } from '../../terminal/keyboard.ts';
import { runPager } from '../../ui/full/pager.ts';
import { edit, type Stage } from '../../ui/full/stage.ts';
import { refusal } from './client.ts';
import { isOver, ownQuestion, sceneOf } from './moments.ts';
import { quizFrame, type QuizScreenState } from './quiz-frame.ts';
import { respond, type Response } from './respond.ts';
import { sidePage } from './side-pages.ts';
import type { QuizStay } from './stay.ts';

/** `end` is the way out of a quiz that has finished. */
type Exit = 'menu' | 'quit' | 'end';

const CONTROLS = answerControls();
const SCROLLING: Partial<Record<Key['name'], number>> = {
  pageup: -8,
  pagedown: 8,
  up: -1,
  down: 1,
};

/** A quiz on a full screen: turns keys into answers and commands. */
export class FullQuiz {
  readonly #state: QuizScreenState;
  readonly #guard = new PressGuard(Date);
  #before: QuizSnapshot | undefined;
  /** Whether nothing but Enter has been pressed since the screen changed. */
  #isAlone = true;

  constructor(stage: Stage, stay: QuizStay) {
    this.#state = {
      ...{ stage, stay, scroll: { lines: 0 }, typed: '', complaint: undefined },
      ...{ draft: undefined, feedback: undefined },
    };
  }

  async play(): Promise<Exit> {
    const { stage, stay } = this.#state;
    this.#follow(stay.snapshot);
    this.#show();
    const stop = stay.subscribe((snapshot) => {
      this.#follow(snapshot);
      stage.screen.refresh();
      stage.screen.keys.nudge();
    });
    try {
      for (;;) {
        // The end stays on show, though the host deletes the room.
        const key = await stage.key(() => !stay.snapshot.closed || isOver(stay.snapshot));
        if (!key && stay.snapshot.closed) throw refusal(stay.app, stay.snapshot.closed);
        this.#isAlone &&= key?.name === 'enter';
        const exit = key && !(this.#isAlone && this.#guard.isActive) && (await this.#press(key));
        if (exit) return exit;
        this.#keepDraft();
      }
    } finally {
      stop();
    }
  }

  #show(): void {
    this.#state.stage.show(() => quizFrame(this.#state));
    this.#noteChange();
  }

  #noteChange(): void {
    const state = this.#state;
    this.#guard.noteScreenChange();
    this.#isAlone = true;
    state.complaint = undefined;
    // A page that is too tall starts at its top, and a question at its cursor.
    state.scroll.lines = ownQuestion(state.stay.snapshot) && !state.feedback ? 0 : -Infinity;
  }

  #follow(snapshot: QuizSnapshot): void {
    const [state, before, { view }] = [this.#state, this.#before, snapshot];
    this.#before = snapshot;
    if (before?.view && view?.last && view.last.number !== before.view.last?.number)
      state.feedback = view.last;
    if (!before || sceneOf(before) !== sceneOf(snapshot)) {
      // What was typed for one question must not answer the next.
      if (!state.typed.startsWith('/')) state.typed = '';
      state.draft = undefined;
      this.#noteChange();
      if (isOver(snapshot)) void state.stay.keepMarks();
    }
    const question = ownQuestion(snapshot);
    if (!question || state.draft) return;
    const kept = CONTROLS.storage?.read(state.stay.pupil?.draft ?? '', question);
    state.draft = kept ?? CONTROLS.begin(question);
    if (kept?.written) state.typed = kept.written;
  }

  #keepDraft(): void {
    const { stay, draft, typed } = this.#state;
    const question = ownQuestion(stay.snapshot);
    if (!question || !draft || typed.startsWith('/')) return;
    const text = question.answers.length === 0 ? typed : (CONTROLS.storage?.write(draft) ?? '');
    if (text !== stay.pupil?.draft) stay.pupil?.keepDraft(text);
  }

  #gestureOf(key: Key, question: AskedQuestion): Gesture | undefined {
    const { typed, draft } = this.#state;
    if (question.answers.length === 0 || typed !== '') return undefined;
    if (key.name === 'up' || key.name === 'down') return { kind: 'arrow', direction: key.name };
    if (key.name === 'backspace') return { kind: 'back' };
    const isTick = key.name === 'text' && key.text === ' ' && takesSeveral(question);
    return key.name === 'enter' || (isTick && draft?.cursor !== SEND)
      ? { kind: 'confirm' }
      : undefined;
  }

  async #press(key: Key): Promise<Exit | undefined> {
    const state = this.#state;
    const { stay, typed, draft, feedback } = state;
    const question = feedback ? undefined : ownQuestion(stay.snapshot);
    state.complaint = undefined;
    const gesture = question && this.#gestureOf(key, question);
    if (question && gesture && draft) {
      const step = CONTROLS.step(draft, gesture, question);
      state.draft = step.draft;
      return step.move === undefined ? undefined : this.#obey(step.move);
    }
    if (typed === '' && key.name === 'text' && key.text === '?' && question?.type !== 'typed')
      return this.#obey('/help');
    state.scroll.lines += SCROLLING[key.name] ?? 0;
    const edited = edit(typed, key);
    if (edited !== undefined) state.typed = edited.trimStart();
    else if (key.name === 'escape') return 'menu';
    return key.name === 'enter' ? this.#enter() : undefined;
  }

  async #enter(): Promise<Exit | undefined> {
    const state = this.#state;
    const { stay, typed, feedback } = state;
    state.typed = '';
    if (typed.startsWith('/')) return this.#obey(typed);
    if (feedback) {
      state.feedback = undefined;
      this.#noteChange();
      return undefined;
    }
    // The marks take a command, as one Enter too many would put them on the projector.
    if (isOver(stay.snapshot)) return typed === '' ? 'end' : undefined;
    return typed !== '' || stay.snapshot.decision !== null ? this.#obey(typed) : undefined;
  }

  async #obey(line: string): Promise<Exit | undefined> {
    const { stage, stay } = this.#state;
    const responded = respond(stay, line, stay.snapshot.decision).then((response) => {
      this.#complainOf(response, line);
      return response;
    });
    // Keys wait for an answer, so that they keep their order, but not for a lost connection.
    const isOffline = stay.snapshot.link === 'lost';
    const lost = isOffline ? new Promise(setImmediate) : stay.until(({ link }) => link === 'lost');
    const response = await Promise.race([responded, lost.then(() => 'done' as const)]);
    if (response === 'menu' || response === 'quit') return response;
    if (typeof response === 'string' && response !== 'done') {
      await runPager(stage, () => sidePage(stay, response));
      this.#show();
    }
    return undefined;
  }

  #complainOf(response: Response, line: string): void {
    if (typeof response === 'string' || !('code' in response)) return;
    // The phase that Enter was to end has ended by itself.
    if (response.code !== 'late' || line !== '') this.#state.complaint = response.message;
    this.#state.stage.screen.refresh();
  }
}
