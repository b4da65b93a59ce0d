import { join } from 'node:path';
import type { RunningServer, ServerOptions, StartError } from '@worldcraft/server';
import type { App } from '../app.ts';
import { Refused } from '../failures.ts';
import { serveMessages } from '../messages/serve-messages.ts';
import { content } from '../store/content.ts';
import { dataFolder } from '../store/home.ts';
import { type Address, noteAddress } from './address-note.ts';
import { findSite } from './site.ts';

export type ServerSettings = Omit<ServerOptions, 'content' | 'site'>;

export type LocalServer = RunningServer & Address;

/** The rooms' folder, unless another is named. The server makes it readable only by its owner. */
export function defaultFolder(): string {
  return join(dataFolder(process.env), 'server');
}

function explain({ language }: App, { problem, cause }: StartError): string {
  const text = serveMessages[language].cannotStart;
  switch (problem.code) {
    case 'port-in-use':
      return text.portInUse(problem.params.port);
    case 'cannot-listen':
      return problem.params.reason === 'EACCES'
        ? text.portForbidden(problem.params.port)
        : text.cannotListen(problem.params.port, problem.params.reason);
    case 'folder-in-use':
      return text.folderInUse(problem.params.folder);
    case 'folder-unusable':
      return text.folderUnusable(problem.params.folder, problem.params.reason);
    case 'newer-schema':
      return text.newerSchema;
    case 'database-unreachable':
      return text.database(problem.params.reason, (cause as { code?: string } | undefined)?.code);
    case 'bad-public-url':
    case 'bad-limit':
      return text.badSetting(problem.code);
  }
}

/**
 * Runs a server in this process, with the site if it has been built.
 *
 * @throws Refused with the server's own code, such as `port-in-use`, if it cannot start.
 */
export async function runServer(
  app: App,
  settings: ServerSettings,
  { isInGame }: Pick<Address, 'isInGame'> = {},
): Promise<LocalServer> {
  const { startServer, StartError } = await import('@worldcraft/server');
  const data = settings.database === undefined ? (settings.data ?? defaultFolder()) : undefined;
  const site = await findSite(app);
  try {
    const server = await startServer({ ...settings, data, content, site });
    const local = { ...server, hasSite: site !== undefined, lan: settings.lan ?? false, isInGame };
    if (data !== undefined) noteAddress(data, local);
    return local;
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    throw new Refused([{ ...error.problem, message: explain(app, error) }]);
  }
}
