import type { Problem, Result } from '@worldcraft/core';
import type { HostSession } from '@worldcraft/core/quiz';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { app } from '$lib/app.svelte.ts';
import { readHostKey, writeHostKey } from '$lib/online/inviting/host-key.ts';
import { findLack, type Lack } from '$lib/online/lack.ts';
import { handOver, quizHost, quizStore, teamQuizzes } from '../clients.ts';
import { hostPath } from '../paths.ts';
import { canBeDue } from './due.ts';
import type { QuizForm } from './form.svelte.ts';

const BAD_DUE = { code: 'invalid', params: { field: 'options.due' } };

/** The part of the form that a refusal is about. A number is a team. */
export type Place = 'key' | 'due' | 'player' | 'form' | number;

function placeOf({ code, params }: Problem): Place {
  const field = 'field' in params ? params.field : undefined;
  if ('team' in params) return Number(params.team);
  if (code === 'bad-key') return 'key';
  if (field === 'options.due') return 'due';
  return code.startsWith('name-') || field === 'options.player' ? 'player' : 'form';
}

/** Turns the set-up into a quiz, and leads to its projector. */
export class Opener {
  readonly #form: QuizForm;
  lack: Lack | undefined = $state();
  refusal: { readonly problem: Problem; readonly place: Place } | undefined = $state.raw();
  /** Whether questions or code could not be fetched. */
  isUnloaded = $state(false);
  /** What has been typed for the host key. There is no field until the server asks for it. */
  key: string | undefined = $state();
  isKeyWrong = $state(false);
  isBusy = $state(false);
  #isWanted = true;

  constructor(form: QuizForm) {
    this.#form = form;
  }

  /** Finds out whether there is a server, if the way needs one. */
  async check(): Promise<Lack | undefined> {
    if (this.#form.choices.way === 'teams') return undefined;
    return (this.lack = await findLack());
  }

  async open(): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.isUnloaded, this.refusal] = [true, false, undefined];
    try {
      if (await this.check()) return;
      const opened = await this.#create();
      this.isUnloaded = !opened;
      if (opened?.ok) await this.#enter(opened.value);
      else if (opened) this.refusal = { problem: opened.problem, place: placeOf(opened.problem) };
    } finally {
      this.isBusy = false;
    }
  }

  /** The form has been left. A quiz that was on its way is deleted. */
  abandon(): void {
    this.#isWanted = false;
  }

  /** Gives nothing if what loads on demand does not. */
  async #create(): Promise<Result<HostSession> | undefined> {
    const { choices, teams, due } = this.#form;
    const { way } = choices;
    if (way === 'homework' && !canBeDue(due)) return { ok: false, problem: BAD_DUE };
    const plan = await this.#form.plan().catch(() => undefined);
    if (way === 'teams') return plan && teamQuizzes().create(plan, teams);
    const host = await quizHost().catch(() => undefined);
    if (!plan || !host) return undefined;

    const key = this.key?.trim() ?? readHostKey();
    const created = await host.create({ server: location.origin, ...(key && { key }) }, plan);
    const lacksKey = !created.ok && created.problem.code === 'bad-key';
    this.isKeyWrong = lacksKey && Boolean(this.key);
    if (lacksKey) this.key ??= '';
    if (created.ok && key) writeHostKey(key);
    return created;
  }

  async #enter(session: HostSession): Promise<void> {
    if (!this.#isWanted && session.quiz.room) await session.deleteRoom();
    await session.close();
    const { quiz } = session;
    if (this.#isWanted) {
      handOver(quiz);
      await goto(resolve(hostPath(quiz.id)));
    } else await app.attempt(() => quizStore().remove(quiz));
  }
}
