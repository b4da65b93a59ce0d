import type { Command } from 'commander';
import type { App } from '../app.ts';
import type { RestoreFlags } from '../commands/restore.ts';
import { addCommand } from './subcommands.ts';

export function addBackupCommands(app: App, root: Command): void {
  const { help, backup } = app.text;
  addCommand(app, root, `backup <${help.file}>`, help.backup).action(async (path: string) =>
    (await import('../commands/backup.ts')).backup(app, path),
  );
  addCommand(app, root, `restore <${help.file}>`, help.restore)
    .option('--dry-run', help.dryRun)
    .option(`--join <${backup.name}>`, backup.joinHelp, (name: string, names?: string[]) => [
      ...(names ?? []),
      name,
    ])
    .option('--keep-apart', backup.keepApartHelp)
    .action(async (path: string, flags: RestoreFlags) =>
      (await import('../commands/restore.ts')).restore(app, path, flags),
    );
}
