import { content } from '@worldcraft/content';
import { type Difficulty, difficultyOption, readOptions } from '@worldcraft/core';
import { type Contestant, ProtocolBot } from '@worldcraft/core/arena';
import type { App } from '../app.ts';
import { quoted, UsageError } from '../failures.ts';
import { Program } from './program.ts';

const EXEC = 'exec:';

export interface Entrant extends Contestant {
  /** As it was typed. */
  readonly name: string;
  close(): Promise<void>;
}

export interface Conditions {
  readonly seed: string;
  /** For each of a program's answers. */
  readonly seconds: number;
  /** Whether to show every line, and what a program writes to standard error. */
  readonly trace: boolean;
}

function contestantFor(app: App, name: string, conditions: Conditions): Program | ProtocolBot {
  const { seed, seconds, trace } = conditions;
  const command = name.startsWith(EXEC) ? name.slice(EXEC.length).trim() : '';
  const relay = (text: string): void => {
    for (const line of text.trimEnd().split('\n')) app.err.say(`! ${line}`, { tone: 'warning' });
  };
  if (command !== '') return new Program(command, seconds, trace ? relay : undefined);
  const level = readOptions<{ difficulty: Difficulty }>(
    { fields: { difficulty: difficultyOption } },
    { difficulty: name },
  );
  if (!level.ok) throw new UsageError(app.text.arena.unknownBot(quoted(name)));
  return new ProtocolBot({ ...level.value, seed, content, language: app.language });
}

/** A `--bot` value as an entrant: one of our levels, or `exec:` and a command. */
export function entrantFor(app: App, name: string, conditions: Conditions): Entrant {
  const contestant = contestantFor(app, name, conditions);
  const program = contestant instanceof Program ? contestant : undefined;
  return {
    name,
    async answer(line) {
      if (conditions.trace) app.err.say(`> ${line}`, { tone: 'muted' });
      const answer = await contestant.answer(line);
      if (conditions.trace) app.err.say(`< ${answer}`);
      return answer;
    },
    reset: async () => program?.reset(),
    close: async () => program?.close(),
  };
}
