import type { Problem } from '@worldcraft/core';
import { answerLetter, readAnswer } from '@worldcraft/core/questions';
import type { AskedQuestion, HostSession, QuizSnapshot, QuizView } from '@worldcraft/core/quiz';
import { watch } from '../watch.svelte.ts';

export type Team = NonNullable<QuizView['teams']>[number];

/** An answer that the room does not have: it is half entered, on its way or refused. */
interface Draft {
  readonly text: string;
  readonly problem?: Problem;
}

/** The host's entering of each team's answer. An answer goes to the room as soon as it is whole. */
export class TeamAnswers {
  readonly #session: HostSession;
  readonly #followed: { readonly now: QuizSnapshot };
  #drafts: Record<number, Draft | undefined> = $state({});
  /** The index of the team that the letter keys answer for. */
  current = $state(0);

  constructor(session: HostSession, followed: { readonly now: QuizSnapshot }) {
    this.#session = session;
    this.#followed = followed;
    watch(
      () => followed.now.decision,
      () => {
        this.#drafts = {};
        this.current = 0;
      },
    );
  }

  get #teams(): readonly Team[] {
    return this.#followed.now.view?.teams ?? [];
  }

  get #question(): AskedQuestion | null {
    const { view } = this.#followed.now;
    return view?.phase === 'question' && !view.paused ? view.question : null;
  }

  textOf({ seat, given }: Team): string {
    return this.#drafts[seat]?.text ?? given ?? '';
  }

  lettersOf(team: Team): string[] {
    return this.textOf(team).split(',').filter(Boolean);
  }

  problemOf({ seat }: Team): Problem | undefined {
    return this.#drafts[seat]?.problem;
  }

  type({ seat }: Team, text: string): void {
    this.#drafts[seat] = { text };
  }

  /** Chooses an option, ticks or unticks it, or puts it next in the order. */
  pick(team: Team, letter: string): void {
    const question = this.#question;
    if (!question) return;
    const { type, answers } = question;
    const before = this.lettersOf(team);
    const isAfresh = type === 'order' ? before.length === answers.length : type !== 'several';
    const kept = isAfresh ? [] : before;
    const letters = kept.includes(letter) ? kept.filter((l) => l !== letter) : [...kept, letter];
    this.type(team, letters.join());
    const isWhole = letters.length > 0 && readAnswer(letters.join(), question).ok;
    if (isWhole) void this.enter(team);
    const goesOn = isWhole && type !== 'several';
    this.current = Math.min(this.#teams.indexOf(team) + (goesOn ? 1 : 0), this.#teams.length - 1);
  }

  /** Takes a key that chooses a team or an option, and says whether it was one. */
  pressKey(key: string): boolean {
    const letters = this.#question?.answers.map((_, index) => answerLetter(index)) ?? [];
    const team = this.#teams[this.current];
    if (!team || letters.length === 0) return false;
    if (/^\d$/.test(key) && this.#teams[Number(key) - 1]) this.current = Number(key) - 1;
    else if (letters.includes(key.toUpperCase())) this.pick(team, key.toUpperCase());
    else if (key === 'Backspace') this.#takeBack(team);
    else return false;
    return true;
  }

  /** Gives the room a team's draft, and says whether all is well. An empty one is dropped. */
  async enter({ seat }: Team): Promise<boolean> {
    const draft = this.#drafts[seat];
    if (!draft) return true;
    const { text } = draft;
    const problem = text.trim() === '' ? undefined : await this.#session.enter(seat, text);
    if (this.#drafts[seat] === draft) this.#drafts[seat] = problem && { text, problem };
    return !problem;
  }

  /** Enters what is left before the reveal, and says whether every answer could be. */
  async enterAll(): Promise<boolean> {
    return (await Promise.all(this.#teams.map((team) => this.enter(team)))).every(Boolean);
  }

  #takeBack(team: Team): void {
    this.type(team, this.lettersOf(team).slice(0, -1).join());
    if (this.#question?.type !== 'order') void this.enter(team);
  }
}
