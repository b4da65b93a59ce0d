import {
  box,
  centre,
  glyphsFor,
  hang,
  type Line,
  span,
  wrap,
  beside,
  worldArt,
  worldTone,
} from '@worldcraft/ascii-render';
import {
  ageOn,
  cdiaChecklist,
  checkBirthDate,
  dateInWords,
  explainPlayerProblem,
  formProblems,
  type RegisteredPlayer,
  type RegistrationForm,
  type RegistrationPolicy,
  worldName,
} from '@worldcraft/core/players';
import type { App } from '../app.ts';
import { paragraphs } from './prose.ts';

type Answers = Partial<RegistrationForm>;

export function welcome(
  { text, display, language }: App,
  { alias, world, level }: RegisteredPlayer,
  width: number,
): Line[] {
  const [greeting, standing] = [text.register.welcome(alias), text.players.standing(world, level)];
  if (display.mode !== 'full')
    return [[span(greeting)], [span(standing)], [span(worldName(world, language))]];
  const inner = Math.min(width - 4, 52);
  const lines = [
    [],
    ...wrap(greeting, inner, { bold: true }),
    [],
    ...beside([worldArt(world)], 0),
    [span(worldName(world, language), { tone: worldTone(world), bold: true })],
    ...wrap(standing, inner, { tone: 'warning', bold: true }),
    [],
  ];
  return box(
    lines.map((line) => centre(line, inner)),
    { ...display, inner, tone: 'accent' },
  );
}

/** Asks, in order, for the fields that a registration still lacks. */
export class RegistrationInterview {
  readonly #app: App;
  readonly #policy: RegistrationPolicy;

  constructor(app: App, policy: RegistrationPolicy) {
    this.#app = app;
    this.#policy = policy;
  }

  /** Resolves to the whole form, to the age of someone too young, or to nothing if they go back. */
  async complete(given: Answers): Promise<RegistrationForm | { age: number } | undefined> {
    const cdia = given.cdia ?? (await this.#askCdia());
    if (cdia === undefined) return undefined;
    const birthDate = given.birthDate ?? (await this.#askBirthDate());
    if (birthDate === undefined) return undefined;
    const [young] = this.#problems({ birthDate });
    if (young?.code === 'too-young') return young.params;
    const alias = given.alias ?? (await this.#askAlias(birthDate));
    if (alias === undefined) return undefined;
    const level = given.level === undefined ? await this.#askLevel() : given.level;
    return level === undefined ? undefined : { cdia, birthDate, alias, level };
  }

  #problems(answers: Answers): ReturnType<typeof formProblems> {
    return formProblems(answers, this.#app.arcade.today(), this.#policy);
  }

  /** Being too young is no fault of typing, so the field is not asked for again. */
  #faults(answers: Answers): string[] {
    return this.#problems(answers)
      .filter(({ code }) => code !== 'too-young')
      .map((problem) => explainPlayerProblem(problem, this.#app.language));
  }

  /** "Born on 2 August 1986: you are 36." */
  echo(birthDate: string): string {
    const { arcade, text, language } = this.#app;
    const born = checkBirthDate(birthDate, arcade.today());
    return born.ok
      ? text.register.born(dateInWords(born.value, language), ageOn(arcade.today(), born.value))
      : '';
  }

  #checklist(cdia: string, width: number): Line[] {
    const { right, empty } = glyphsFor(this.#app.display.unicode);
    return cdiaChecklist(cdia, this.#policy).flatMap(({ rule, holds }) => {
      const style = holds ? ({ tone: 'good' } as const) : {};
      return hang(
        [span(`${holds ? right : empty} `, style)],
        explainPlayerProblem({ code: rule, params: {} }, this.#app.language),
        width,
        style,
      );
    });
  }

  async #askCdia(): Promise<string | undefined> {
    const app = this.#app;
    return (await app.dialog()).ask(() => ({
      title: app.text.register.step(1),
      body: ({ width }) => paragraphs([app.text.register.cdiaIntro], width),
      label: app.text.register.cdia,
      aid: (typed, { width }) => this.#checklist(typed, width),
      check: (cdia) => this.#faults({ cdia }),
    }));
  }

  async #askBirthDate(): Promise<string | undefined> {
    const app = this.#app;
    return (await app.dialog()).ask(() => ({
      title: app.text.register.step(2),
      body: ({ width }) => paragraphs([app.text.register.birthIntro], width),
      label: app.text.register.birthDate,
      aid: (typed, { width }) => wrap(this.echo(typed), width, { tone: 'good' }),
      check: (birthDate) => this.#faults({ birthDate }),
    }));
  }

  async #askAlias(birthDate: string): Promise<string | undefined> {
    const app = this.#app;
    return (await app.dialog()).ask(() => ({
      title: app.text.register.step(3),
      body: ({ width }) => paragraphs([this.echo(birthDate), app.text.register.aliasIntro], width),
      label: app.text.register.alias,
      check: (alias) => this.#faults({ alias }),
    }));
  }

  async #askLevel(): Promise<string | null | undefined> {
    const app = this.#app;
    const dialog = await app.dialog();
    const hasPlayed = await dialog.choose(() => ({
      title: app.text.register.step(4),
      body: ({ width }) => wrap(app.text.register.hasPlayed, width, { bold: true }),
      items: [
        { value: false, label: app.text.register.isNew, names: ['no', 'n'] },
        { value: true, label: app.text.register.isBack, names: ['yes', 'y', 'si', 's'] },
      ],
    }));
    if (!hasPlayed) return hasPlayed === false ? null : undefined;
    return dialog.ask(() => ({
      title: app.text.register.step(4),
      label: app.text.register.level,
      check: (level) => this.#faults({ level }),
    }));
  }
}
