// The flags that set a quiz up.
import { localise, type NumberOption, type Option } from '@worldcraft/core';
import { MOST_SECONDS } from '@worldcraft/core/questions';
import {
  ANSWER_TIMES,
  endOfDay,
  MOST_DUE_DAYS,
  MOST_QUESTIONS,
  MOST_READING_SECONDS,
  type QuizOptions,
  SCORINGS,
  STANDINGS_TIMES,
} from '@worldcraft/core/quiz';
import type { App } from '../../app.ts';
import { UsageError } from '../../failures.ts';
import { quizCommandMessages } from '../../messages/quiz-command-messages.ts';
import { countFlag, flagName, readFlags } from '../../ui/flags.ts';

export interface OptionFlags {
  readonly length?: string;
  readonly seconds?: string;
  readonly reading?: string;
  readonly scoring?: string;
  readonly standings?: string;
  readonly answers?: string;
  readonly due?: string;
  readonly shuffle?: boolean;
  readonly advance?: boolean;
  readonly nicknames?: boolean;
}

type Values = Required<Pick<QuizOptions, 'scoring' | 'standings' | 'answers'>> &
  Record<'length' | 'seconds' | 'reading', number | null>;

type Choice = Values['scoring' | 'standings' | 'answers'];

type ChoiceFlag<C extends Choice> = Extract<Option, { kind: 'choice' }> & { readonly initial: C };

const DAY_MS = 86_400_000;

function secondsFlag(name: string, max: number): NumberOption {
  return { ...countFlag(name, max, null), min: 0 };
}

/** The first value is the default. Each can be typed in Spanish too. */
function choiceFlag<C extends Choice>(name: string, values: readonly [C, ...C[]]): ChoiceFlag<C> {
  const named = values.map((value) => [
    value,
    localise((language) => quizCommandMessages[language].values[value]),
  ]);
  const choices = Object.fromEntries(named) as ChoiceFlag<C>['choices'];
  return { kind: 'choice', label: localise(() => flagName(name)), initial: values[0], choices };
}

const SCHEMA = {
  fields: {
    length: countFlag('length', MOST_QUESTIONS, null),
    seconds: secondsFlag('seconds', MOST_SECONDS),
    reading: secondsFlag('reading', MOST_READING_SECONDS),
    scoring: choiceFlag('scoring', SCORINGS),
    standings: choiceFlag('standings', STANDINGS_TIMES),
    answers: choiceFlag('answers', ANSWER_TIMES),
  },
};

function readDue({ language }: App, typed: string): string {
  const { usage } = quizCommandMessages[language];
  const due = endOfDay(typed.trim());
  if (due === undefined) throw new UsageError(usage.notADate);
  const days = (Date.parse(due) - Date.now()) / DAY_MS;
  if (days <= 0 || days > MOST_DUE_DAYS) throw new UsageError(usage.dueOutOfRange);
  return due;
}

export function readQuizFlags(
  app: App,
  flags: OptionFlags,
): { readonly length: number | undefined; readonly options: QuizOptions } {
  const { usage, notices } = quizCommandMessages[app.language];
  const { length, seconds, reading, scoring, standings, answers, shuffle, nicknames } = flags;
  const values = readFlags<Values>(app, SCHEMA, {
    length,
    seconds,
    reading,
    scoring,
    standings,
    answers,
  });
  const common = { scoring: values.scoring, standings: values.standings, shuffle, nicknames };
  if (flags.due === undefined) {
    if (answers !== undefined) throw new UsageError(usage.onlyHomework);
    const times = {
      seconds: values.seconds ?? undefined,
      readingSeconds: values.reading ?? undefined,
    };
    return {
      length: values.length ?? undefined,
      options: { ...common, ...times, advance: flags.advance },
    };
  }
  const due = readDue(app, flags.due);
  if (values.scoring === 'speed')
    throw new UsageError(app.text.usage.conflict('--due', '--scoring speed'));
  const idle = [
    values.seconds && '--seconds',
    values.reading && '--reading',
    flags.advance && '--advance',
  ];
  for (const flag of idle) if (flag) app.warn(notices.untimed(flag));
  return {
    length: values.length ?? undefined,
    options: { ...common, due, answers: values.answers },
  };
}
