import { wrap } from '@worldcraft/ascii-render';
import { content } from '@worldcraft/content';
import { DIFFICULTIES, type OptionSchema } from '@worldcraft/core';
import {
  ARENA_GAMES,
  type ArenaRequest,
  arenaRules,
  type ArenaResult,
  playArena,
} from '@worldcraft/core/arena';
import type { App } from '../app.ts';
import { type Entrant, entrantFor } from '../arena/entrants.ts';
import { report, standingJson } from '../arena/report.ts';
import { standingsOf } from '../arena/standings.ts';
import { UsageError } from '../failures.ts';
import { gameName } from '../screens/games.ts';
import { ProgressBar } from '../terminal/progress-bar.ts';
import { countFlag, readFlags, readGame } from '../ui/flags.ts';

export interface ArenaFlags extends Readonly<Record<string, unknown>> {
  readonly bot?: readonly string[];
  readonly seed?: string;
  readonly trace?: boolean;
}

const FLAGS: OptionSchema<{ games: number; timeout: number }> = {
  fields: { games: countFlag('games', 1_000_000, 100), timeout: countFlag('timeout', 3600, 2) },
};

async function boutsOf(
  entrant: Entrant,
  request: ArenaRequest,
  bar: ProgressBar,
  { before, total }: { before: number; total: number },
): Promise<ArenaResult[]> {
  const bouts: ArenaResult[] = [];
  const showProgress = (): Promise<void> => {
    const done = before + bouts.length;
    return bar.show(done / total, `${done}/${total}  ${entrant.name}`);
  };
  try {
    await showProgress();
    for await (const bout of playArena(request, entrant)) {
      bouts.push(bout);
      await showProgress();
    }
  } finally {
    bar.clear();
    await entrant.close();
  }
  return bouts;
}

export async function arena(app: App, typed: string | undefined, flags: ArenaFlags): Promise<void> {
  const { language, out, text } = app;
  const game = readGame(app, typed);
  const name = gameName(app, game);
  if (!ARENA_GAMES.includes(game)) throw new UsageError(text.arena.notForBots(name));
  const { bot = DIFFICULTIES, seed = app.random.token(6), trace = false, ...rest } = flags;
  const { games: count, timeout, ...given } = rest;
  const { games, timeout: seconds } = readFlags(app, FLAGS, { games: count, timeout });
  const { options: schema, measure } = await arenaRules(game);
  const options = readFlags(app, schema, given, name);
  const entrants = bot.map((each) => entrantFor(app, each, { seed, seconds, trace }));

  const request = { game, options, games, seed, language, content };
  const bar = new ProgressBar(app, !trace);
  const results = [];
  for (const [index, entrant] of entrants.entries()) {
    const count = { before: games * index, total: games * entrants.length };
    results.push({ name: entrant.name, bouts: await boutsOf(entrant, request, bar, count) });
  }
  const standings = standingsOf(results);

  if (app.display.mode === 'json') {
    const bots = standings.map((standing) => standingJson(app, standing));
    out.json({ game, games, seed, options, measure: measure.id, better: measure.better, bots });
    return;
  }
  out.lines([
    ...wrap(text.arena.title(name, games, seed), out.width, { bold: true }),
    ...wrap(`${measure.label[language]} (${text.arena.better[measure.better]})`, out.width),
    [],
    ...report(app, standings, out.width),
  ]);
}
