// A quiz's host as a bare socket, and a pupil's presses on a phone that is set to English.
import { randomBytes } from 'node:crypto';
import { expect, type Locator, type Page } from '@playwright/test';
import type { HostAction, QuizOptions, QuizReport, QuizView } from '@worldcraft/core/quiz';
import { io } from 'socket.io-client';
import { button } from './visitor.ts';

const UNFILED = { category: null, difficulty: null, explanation: null };

/** One question of each kind, as `packs check --json` gives them. */
export const EVERY_KIND = [
  {
    type: 'choice',
    question: 'What is the capital of Peru?',
    answers: ['Quito', 'Lima', 'Bogotá', 'La Paz'],
    correct: 1,
    explanation: 'Lima has been the capital since 1535.',
  },
  {
    type: 'several',
    question: 'Which of these are mammals?',
    answers: ['Whale', 'Shark', 'Bat'],
    correct: [0, 2],
  },
  { type: 'typed', question: 'Which planet is red?', answers: ['Mars'], exact: false },
  { type: 'number', question: 'What is half of seven?', answers: ['3.5'], tolerance: 0 },
  { type: 'order', question: 'Smallest first', answers: ['Ant', 'Cat', 'Horse'] },
  { type: 'poll', question: 'Which pet is best?', answers: ['Dog', 'Fish'] },
].map((question) => ({ ...UNFILED, ...question }));

interface QuizStanding {
  readonly decision: number | null;
  readonly view: QuizView;
}

/** Runs a quiz with no screen. */
export interface SocketHost {
  readonly code: string;
  /** The path that pupils open. */
  readonly link: string;
  /** Fails the test if the action is refused. */
  act(action: HostAction | { kind: 'delete' }): Promise<void>;
  /** Presses on until the quiz is in this phase, if it is not there yet. */
  reach(phase: QuizView['phase'], number?: number): Promise<void>;
  report(): Promise<QuizReport>;
  close(): void;
}

/** Opens a quiz, with its questions and options in the order given. It joins again after any loss. */
export async function hostQuiz(
  server: string,
  questions: readonly object[],
  options: QuizOptions = {},
  title?: string,
): Promise<SocketHost> {
  const socket = io(server, { transports: ['websocket'], forceNew: true, reconnectionDelay: 100 });
  async function ask<T>(name: string, body: object): Promise<T> {
    const id = randomBytes(16).toString('hex');
    const reply: unknown = await socket.emitWithAck(name, { id, ...body });
    expect(reply).toMatchObject({ ok: true });
    return reply as T;
  }
  const { code, token } = await ask<{ code: string; token: string }>('create', {
    ...{ protocol: 1, kind: 'quiz', language: 'en', title },
    questions: questions.map((question) => ({ ...UNFILED, ...question })),
    options: { shuffle: false, ...options },
  });

  /** Joining again brings the quiz as it stands, with no update still on its way. */
  async function catchUp(): Promise<QuizStanding> {
    await ask('join', { protocol: 1, code, token });
    const [, update] = await Promise.all([
      ask('join', { protocol: 1, code, token }),
      new Promise<QuizStanding>((resolve) => socket.once('update', resolve)),
    ]);
    return update;
  }

  async function act(action: object): Promise<void> {
    await ask('act', { decision: (await catchUp()).decision, action });
  }

  return {
    code,
    link: `/j/${code}`,
    act,
    async reach(phase, number) {
      for (;;) {
        const { view, decision } = await catchUp();
        if (view.phase === phase && (number ?? view.number) === view.number) return;
        await ask('act', { decision, action: { kind: 'next' } });
      }
    },
    report: () => catchUp().then(() => ask('report', {})),
    close: () => void socket.disconnect(),
  };
}

/** What a pupil's device can be showing. `feedback` is homework's, after each answer. */
export type Screen = QuizView['phase'] | 'feedback' | 'removed';

export async function expectScreen(page: Page, screen: Screen): Promise<void> {
  await expect(page.locator('.play')).toHaveAttribute('data-phase', screen);
}

/** Waits until a question can be answered. */
export async function expectQuestion(page: Page, number: number): Promise<void> {
  await expect(page.locator('.play h1')).toContainText(`Question ${number} of`);
  await expectScreen(page, 'question');
}

/** Fills in the form that is on show, or only presses its button where nicknames are given. */
export async function giveName(page: Page, name?: string): Promise<void> {
  if (name !== undefined) await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
}

export async function joinQuiz(page: Page, link: string, name?: string): Promise<void> {
  await page.goto(link);
  await giveName(page, name);
  await expect(page.locator('.play[data-phase]')).toBeVisible();
}

/** An option by its own text. */
export function option(page: Page, text: string): Locator {
  return page.locator('[data-option]').filter({ has: page.getByText(text, { exact: true }) });
}

/**
 * Answers the question on show, and waits until the server has the answer. A text is an option to
 * choose or something to type, and a list is options to tick or to tap in order.
 */
export async function answer(page: Page, given: string | readonly string[]): Promise<void> {
  await expectScreen(page, 'question');
  const heading = page.locator('.play h1');
  const asked = (await heading.textContent()) ?? '';
  const field = page.locator('.play input');
  if (typeof given !== 'string') {
    for (const text of given) await option(page, text).click();
    await button(page, 'Answer').click();
  } else if (await field.isVisible()) {
    await field.fill(given);
    await button(page, 'Answer').click();
  } else await option(page, given).click();
  // The last answer closes the question, and homework goes straight on.
  const movedOn = heading.filter({ hasNotText: asked });
  await expect(page.getByText('Answer sent').or(movedOn)).toBeVisible();
}
