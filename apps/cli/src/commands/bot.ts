import { content } from '@worldcraft/content';
import { type Difficulty, difficultyOption, type OptionSchema } from '@worldcraft/core';
import { ProtocolBot } from '@worldcraft/core/arena';
import type { App } from '../app.ts';
import { readFlags } from '../ui/flags.ts';

export interface BotFlags {
  readonly difficulty?: string;
  readonly seed?: string;
}

const FLAGS: OptionSchema<{ difficulty: Difficulty }> = {
  fields: { difficulty: { ...difficultyOption, initial: 'master' } },
};

/** Answers each line of standard input with one line, until the input ends. */
export async function bot(app: App, flags: BotFlags): Promise<void> {
  const { difficulty } = readFlags(app, FLAGS, { difficulty: flags.difficulty });
  const seed = flags.seed ?? app.random.token(20);
  const player = new ProtocolBot({ difficulty, seed, content, language: app.language });
  if (process.stdin.isTTY) app.err.say(app.text.arena.botGreeting, { tone: 'muted' });
  for (;;) app.out.raw(`${await player.answer((await app.reader.next()) ?? '')}\n`);
}
