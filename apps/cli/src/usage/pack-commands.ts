import { gameFor, listingOf } from '@worldcraft/core';
import type { Command } from 'commander';
import type { App } from '../app.ts';
import { exportPack, template } from '../commands/pack-export.ts';
import { link, LOCAL_SITE } from '../commands/pack-link.ts';
import * as commands from '../commands/packs.ts';
import { packMessages } from '../messages/pack-messages.ts';
import { PACK_KINDS, type ReadingFlags } from '../screens/packs/choices.ts';
import { gameFlags, type GameSchema } from './game-flags.ts';
import { readingFlags } from './reading-flags.ts';
import { addCommand, byDefault, typedFlags } from './subcommands.ts';

/** The options that a link can set: those of the games that take a pack, as one person plays them. */
function linkSchemas(): GameSchema[] {
  return PACK_KINDS.map(gameFor).map((game) => {
    const fields = Object.entries(listingOf(game).options.fields);
    return [game, { fields: Object.fromEntries(fields.filter(([name]) => name !== 'role')) }];
  });
}

export function addPackCommands(app: App, packs: Command): void {
  const { name, file, link: linked, kind, dictation } = app.text.help;
  const { help } = packMessages[app.language];
  const { yes } = app.text.playerHelp;
  const add = (spec: string, description: string): Command =>
    addCommand(app, packs, spec, description);
  const list = (): Promise<void> => commands.list(app);

  add('list', help.list).action(list);
  const check = add(`check <${file}|${linked}>`, help.check).action(
    (typed: string, flags: ReadingFlags) => commands.check(app, typed, flags),
  );
  const keep = add(`add <${file}|${linked}>`, help.add)
    .option(`--name <${name}>`, help.name)
    .option('--replace', help.replace)
    .option('-y, --yes', yes)
    .action((typed: string, flags: commands.AddFlags) => commands.add(app, typed, flags));
  const show = add(`show <${name}>`, help.show).action((typed: string, flags: ReadingFlags) =>
    commands.show(app, typed, flags),
  );
  add(`remove <${name}>`, help.remove)
    .option('-y, --yes', yes)
    .action((typed: string, flags: commands.RemoveFlags) => commands.remove(app, typed, flags));
  const write = add(`export <${name}> [${file}]`, help.export).action(
    (typed: string, path: string | undefined, flags: ReadingFlags) =>
      exportPack(app, typed, path, flags),
  );
  add(`template [${kind}] [${file}]`, help.template).action((typed?: string, path?: string) =>
    template(app, typed, path),
  );
  const share: Command = add(`link <${name}>`, help.link)
    .option('--site <url>', help.site(LOCAL_SITE))
    .option('--qr', help.qr)
    .option('--dictation', dictation)
    .option('--aloud', help.aloud)
    .action((typed: string) => link(app, typed, typedFlags(share)));
  for (const flag of gameFlags(app, undefined, linkSchemas())) {
    if (flag.name() === 'category') flag.description = help.category;
    share.addOption(flag);
  }
  for (const command of [check, keep, show, write, share])
    for (const flag of readingFlags(app)) command.addOption(flag);
  byDefault(app, packs, list);
}
