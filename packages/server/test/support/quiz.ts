import type { QuizReport } from '@worldcraft/core/quiz';
import type { QuizUpdate } from '@worldcraft/core/rooms';
import { expect } from 'vitest';
import { type Ack, Player } from './player.ts';

/** The right answer to each is A. */
export const QUESTIONS = ['Peru', 'Chile', 'Cuba'].map((country) => ({
  type: 'choice',
  question: `Which is the capital of ${country}?`,
  answers: [`${country} City`, 'Oslo', 'Rome'],
  correct: 0,
  explanation: `All about ${country}`,
}));

/** A raw client in a quiz, as its host or as a pupil. */
export class Member extends Player<QuizUpdate> {
  token = '';

  override async enter(name: string, fields: object): Promise<Ack> {
    const ack = await super.enter(name, fields);
    if (ack.ok) this.token = ack.token;
    return ack;
  }

  override create(fields: object = {}): Promise<Ack> {
    return this.enter('create', { kind: 'quiz', language: 'en', questions: QUESTIONS, ...fields });
  }

  goOn(): Promise<Ack> {
    return this.act({ kind: 'next' });
  }

  reach(phase: QuizUpdate['view']['phase']): Promise<QuizUpdate> {
    return this.until(({ view }) => view.phase === phase);
  }

  async report(): Promise<QuizReport> {
    const reply = await this.send('report', {});
    expect(reply.ok).toBe(true);
    return reply as unknown as QuizReport;
  }

  /** A new connection to the same seat. */
  async returnTo(url: string, code: string): Promise<Member> {
    const again = new Member(url);
    expect(await again.join(code, { token: this.token })).toMatchObject({ ok: true });
    return again;
  }
}

/** A class in its lobby. The host is on the first server, and the pupils are spread over all. */
export async function openQuiz(urls: string | string[], size: number, options: object = {}) {
  const all = [urls].flat();
  const urlOf = (index: number): string => all[index % all.length] ?? '';
  const host = new Member(urlOf(0));
  const { code } = await host.create({ options: { shuffle: false, ...options } });
  const pupils = Array.from({ length: size }, (_, index) => new Member(urlOf(index)));
  const acks = await Promise.all(pupils.map((each, n) => each.join(code, { name: `Pupil ${n}` })));
  expect(acks.filter(({ ok }) => !ok)).toEqual([]);
  return { host, code, pupils: pupils as [Member, Member, Member, ...Member[]] };
}

/** The same, once everyone has the first question. */
export async function startQuiz(...settings: Parameters<typeof openQuiz>) {
  const quiz = await openQuiz(...settings);
  expect(await quiz.host.goOn()).toEqual({ ok: true });
  await Promise.all(quiz.pupils.map((pupil) => pupil.turn()));
  return quiz;
}

/** What each player gave for the first question, by name. */
export function firstAnswers({ players }: QuizReport): Record<string, string | null> {
  return Object.fromEntries(players.map(({ name, answers }) => [name, answers[0]?.given ?? null]));
}
