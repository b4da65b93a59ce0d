import { span } from '@worldcraft/ascii-render';
import type { App } from '../app.ts';
import { EXIT } from '../failures.ts';
import { type LocalServer, runServer, type ServerSettings } from '../hosting/local-server.ts';
import { readSettings, type TypedFlags } from '../hosting/settings.ts';
import { serveMessages } from '../messages/serve-messages.ts';
import { printQrCode } from '../screens/packs/qr-code.ts';

/** A store that never answers must not keep the process alive. All that was acknowledged is safe. */
const LONGEST_STOP_MS = 10_000;

interface LogLine {
  readonly msg: string;
  readonly error?: { readonly code?: string; readonly message?: string };
}

/** A file or a journal gets every line, as JSON. A person is told only of failures. */
function logFor(app: App): ServerSettings['log'] {
  return {
    write(line) {
      if (!process.stderr.isTTY) {
        app.err.raw(line);
        return;
      }
      const { msg, error } = JSON.parse(line) as LogLine;
      if (!error) return;
      const detail = [msg, error.message ?? error.code].filter(Boolean).join(': ');
      app.warn(serveMessages[app.language].trouble(detail));
    },
  };
}

function announce(app: App, server: LocalServer, { lan }: ServerSettings): void {
  const text = serveMessages[app.language];
  const { url, publicUrl, metricsUrl } = server;
  // An address is never wrapped, so that it can be clicked or copied.
  const show = (label: string, address: string): void => {
    app.out.lines([[span(`${label}: `), span(address, { tone: 'accent', bold: true })]]);
  };
  if (app.display.mode === 'json') {
    app.out.json({ event: 'listening', url });
  } else {
    show('WorldCraft Arcade', `${url}/`);
    if (publicUrl !== url) {
      show(text.forOthers, `${publicUrl}/`);
      if (lan) printQrCode(app, `${publicUrl}/`);
    } else if (!lan) {
      app.out.say(text.onlyHere, { tone: 'muted' });
    }
    if (metricsUrl !== undefined) show(text.metrics, metricsUrl);
    if (process.stdout.isTTY) app.out.say(text.howToStop, { tone: 'muted' });
  }
  if (lan && publicUrl === url) app.warn(text.noNetwork);
  if (!server.hasSite) app.warn(text.noSite);
}

export async function serve(app: App, flags: TypedFlags, limits: readonly string[]): Promise<void> {
  const settings = await readSettings(app, flags, limits);
  const server = await runServer(app, { ...settings, log: logFor(app) });
  await new Promise<void>((resolve) => {
    app.stopServing = resolve;
    announce(app, server, settings);
  });
  setTimeout(() => {
    app.warn(serveMessages[app.language].stuck);
    process.exit(EXIT.refused);
  }, LONGEST_STOP_MS).unref();
  await server.close();
  if (process.stdout.isTTY && app.display.mode !== 'json') {
    app.out.say('');
    app.out.say(serveMessages[app.language].stopped);
  }
}
