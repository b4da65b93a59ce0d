import type { Command } from 'commander';
import type { App } from '../app.ts';
import type { AddFlags, RemoveFlags } from '../commands/packs.ts';
import { addCommand, byDefault } from './subcommands.ts';

export function addPackCommands(app: App, root: Command): void {
  const { packs: help, name, file, kind } = app.text.help;
  const { yes } = app.text.playerHelp;
  const load = (): Promise<typeof import('../commands/packs.ts')> => import('../commands/packs.ts');
  const packs = addCommand(app, root, 'packs', help.about);
  const add = (spec: string, description: string): Command =>
    addCommand(app, packs, spec, description);
  const list = async (): Promise<void> => (await load()).list(app);

  add('list', help.list).action(list);
  add(`check <${file}>`, help.check).action(async (path: string) =>
    (await load()).check(app, path),
  );
  add(`add <${file}>`, help.add)
    .option(`--name <${name}>`, help.name)
    .option('--replace', help.replace)
    .option('-y, --yes', yes)
    .action(async (path: string, flags: AddFlags) => (await load()).add(app, path, flags));
  add(`show <${name}>`, help.show).action(async (typed: string) => (await load()).show(app, typed));
  add(`remove <${name}>`, help.remove)
    .option('-y, --yes', yes)
    .action(async (typed: string, flags: RemoveFlags) => (await load()).remove(app, typed, flags));
  add(`export <${name}> [${file}]`, help.export).action(async (typed: string, path?: string) =>
    (await load()).exportPack(app, typed, path),
  );
  add(`template [${kind}] [${file}]`, help.template).action(async (typed?: string, path?: string) =>
    (await load()).template(app, typed, path),
  );
  byDefault(app, packs, list);
}
