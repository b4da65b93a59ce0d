import type { Command } from 'commander';
import type { App } from '../app.ts';
import { serveMessages } from '../messages/serve-messages.ts';

/** Gives `serve` its flags and its action, which no other command waits for. */
export function completeServe(app: App, serve: Command): void {
  const { help } = serveMessages[app.language];
  const flags = new Map<string, string>();
  const limits: string[] = [];
  serve
    .option('--port <n>', help.port)
    .option('--lan', help.lan)
    .option(`--data <${help.folder}>`, help.data)
    .option('--database <url>', help.database)
    .option('--public-url <url>', help.publicUrl)
    .option('--trust-proxy', help.trustProxy)
    .option(`--host-key <${help.key}>`, help.hostKey)
    .option('--metrics-port <n>', help.metricsPort)
    .option('--no-rate-limits', help.noRateLimits)
    .option(`--limit <${app.text.help.name}=n>`, help.limit, (pair: string) => limits.push(pair))
    .addHelpText('after', `\n${help.variables}`)
    .action(async () => (await import('../commands/serve.ts')).serve(app, flags, limits));
  for (const option of serve.options)
    serve.on(`option:${option.name()}`, (value?: string) =>
      flags.set(option.name(), value ?? 'true'),
    );
}
