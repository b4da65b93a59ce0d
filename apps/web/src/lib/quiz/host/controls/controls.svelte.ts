import type { Problem } from '@worldcraft/core';
import {
  explainQuizProblem,
  type HostAction,
  type HostSession,
  type QuizInfo,
  type QuizSnapshot,
} from '@worldcraft/core/quiz';
import { app } from '$lib/app.svelte.ts';
import { noteScreenChange } from '$lib/ui/press-guard.ts';
import { follow } from '../../parts/session.svelte.ts';
import { hostMessages } from '../messages.ts';
import { TeamAnswers } from '../teams/team-answers.svelte.ts';
import { watch } from '../watch.svelte.ts';
import { controlMessages } from './messages.ts';

const REFUSAL_MS = 5000;

type Dialog = 'pupils' | 'invite' | 'keys' | 'skip' | 'end';

/** What the host can do, from a button or a key. It is made as its component is. */
export class Controls {
  readonly session: HostSession;
  readonly info: QuizInfo;
  readonly teams: TeamAnswers;
  dialog: Dialog | undefined = $state();
  readonly #followed: { readonly now: QuizSnapshot };
  #refusal: Problem | 'nobody' | undefined = $state.raw();

  constructor(session: HostSession) {
    this.session = session;
    this.info = session.quiz.info;
    this.#followed = follow(session);
    this.teams = new TeamAnswers(session, this.#followed);

    watch(
      () => [this.now.decision, this.now.view?.paused].join(),
      () => {
        noteScreenChange({ unprompted: true });
        this.#refusal = undefined;
      },
    );
    watch(
      () => this.now.view?.question && this.now.view.number,
      () => {
        // The question that it asks about has gone.
        if (this.dialog === 'skip') this.dialog = undefined;
      },
    );
    $effect(() => {
      if (!this.#refusal) return;
      const timer = setTimeout(() => (this.#refusal = undefined), REFUSAL_MS);
      return () => {
        clearTimeout(timer);
      };
    });
  }

  get now(): QuizSnapshot {
    return this.#followed.now;
  }

  get title(): string {
    return this.info.title || hostMessages[app.language].quiz;
  }

  /** Those who play, in the order of their joining. */
  get players(): QuizSnapshot['roster'] {
    return this.now.roster.filter(({ removed }) => !removed);
  }

  /** Why the last press did nothing, for a few seconds. */
  get refusal(): string | undefined {
    if (this.#refusal === 'nobody') return controlMessages[app.language].nobody;
    return this.#refusal && explainQuizProblem(this.#refusal, app.language);
  }

  /** What `goOn` will do. */
  get nextStep(): string | undefined {
    const { steps } = controlMessages[app.language];
    const { view } = this.now;
    if (!view || view.phase === 'over') return undefined;
    if (view.paused === 'host') return steps.resume;
    if (view.phase === 'question' && this.info.way === 'teams') return steps.show;
    if (view.phase !== 'reveal') return steps[view.phase];
    if (view.number === this.info.length) return steps.finish;
    return this.info.standings === 'always' ? steps.rank : steps.standings;
  }

  async act(action: HostAction, decision = this.now.decision): Promise<void> {
    const refused = await this.session.act(action, decision);
    // "Accept" and "Take back" are one button.
    if ('answer' in action) noteScreenChange();
    this.#refusal = refused?.code === 'late' ? undefined : refused;
  }

  /** The one press that runs the whole quiz. */
  async goOn(): Promise<void> {
    const { view, decision } = this.now;
    if (!view || view.phase === 'over') return;
    if (view.paused === 'host') await this.act({ kind: 'resume' });
    else if (view.phase === 'lobby' && view.players === 0) this.#refusal = 'nobody';
    else if (await this.teams.enterAll()) await this.act({ kind: 'next' }, decision);
  }
}
