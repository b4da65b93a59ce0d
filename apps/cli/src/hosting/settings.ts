// Each of a server's settings comes from its flag, or else from the variable named after the flag.
import { resolve } from 'node:path';
import type { Limits } from '@worldcraft/server';
import type { App } from '../app.ts';
import { quoted, UsageError } from '../failures.ts';
import { serveMessages } from '../messages/serve-messages.ts';
import type { ServerSettings } from './local-server.ts';

const HIGHEST_PORT = 65_535;
const YES = ['1', 'true', 'yes', 'on'];
const NO = ['0', 'false', 'no', 'off'];

/** What was typed, by the flag's name. A switch has the text `true`. */
export type TypedFlags = ReadonlyMap<string, string>;

/** A value, with the flag or the variable that gave it. No message repeats a value: it may be secret. */
interface Given {
  readonly text: string;
  readonly source: string;
}

function variableFor(name: string): string {
  return `WORLDCRAFT_${name.toUpperCase().replaceAll('-', '_')}`;
}

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

class Settings {
  readonly #app: App;
  readonly #flags: TypedFlags;

  constructor(app: App, flags: TypedFlags) {
    this.#app = app;
    this.#flags = flags;
  }

  get #words(): typeof serveMessages.en.badValue {
    return serveMessages[this.#app.language].badValue;
  }

  text(name: string): string | undefined {
    return this.#given(name)?.text;
  }

  isOn(name: string): boolean {
    const given = this.#given(name);
    const word = given?.text.trim().toLowerCase() ?? 'no';
    if (given && ![...YES, ...NO].includes(word))
      throw new UsageError(this.#words.notYesOrNo(given.source));
    return YES.includes(word);
  }

  port(name: string): number | undefined {
    const given = this.#given(name);
    if (!given) return undefined;
    if (/^\d+$/.test(given.text.trim()) && Number(given.text) <= HIGHEST_PORT)
      return Number(given.text);
    throw new UsageError(this.#app.text.usage.outOfRange(given.source, 0, HIGHEST_PORT));
  }

  folder(name: string): string | undefined {
    const given = this.#given(name);
    if (given?.text.includes('://')) throw new UsageError(this.#words.notAFolder(given.source));
    return given && resolve(given.text);
  }

  database(name: string): string | undefined {
    const given = this.#given(name);
    if (!given || /^postgres(ql)?:\/\//.test(given.text)) return given?.text;
    throw new UsageError(this.#words.notADatabase(given.source));
  }

  origin(name: string): string | undefined {
    const given = this.#given(name);
    if (!given) return undefined;
    const url = parseUrl(given.text);
    if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
    throw new UsageError(this.#words.notAnOrigin(given.source));
  }

  /** `pairs` are what followed each `--limit`, as in `keep-days=7`. */
  limits(pairs: readonly string[], defaults: Limits): Partial<Limits> {
    const keys = new Map(Object.keys(defaults).map((key) => [limitName(key), key]));
    const given = new Map<string, Given>();
    for (const [name, key] of keys) {
      const variable = this.#given(`limit-${name}`);
      if (variable) given.set(key, variable);
    }
    for (const pair of pairs) {
      const [name = '', ...value] = pair.split('=');
      const key = keys.get(name);
      if (key === undefined)
        throw new UsageError(this.#words.unknownLimit(quoted(name), [...keys.keys()].join(', ')));
      given.set(key, { text: value.join('='), source: `--limit ${name}` });
    }
    return Object.fromEntries([...given].map(([key, each]) => [key, this.#aboveZero(each)]));
  }

  #aboveZero({ text, source }: Given): number {
    if (/^\d{1,15}(\.\d+)?$/.test(text.trim()) && Number(text) > 0) return Number(text);
    throw new UsageError(this.#words.notAboveZero(source));
  }

  #given(name: string): Given | undefined {
    const typed = this.#flags.get(name);
    // `--host-key "$KEY"`, with no such variable, must not leave the server open.
    if (typed === '') throw new UsageError(this.#app.text.usage.needsValue(`--${name}`));
    if (typed !== undefined) return { text: typed, source: `--${name}` };
    const source = variableFor(name);
    const text = process.env[source];
    return text ? { text, source } : undefined;
  }
}

/** `keepDays` is typed as `keep-days`. */
function limitName(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** The only variables that bear on a server which a game starts for itself. */
export function folderAndPort(app: App): Pick<ServerSettings, 'data' | 'port'> {
  const settings = new Settings(app, new Map());
  return { data: settings.folder('data'), port: settings.port('port') };
}

export async function readSettings(
  app: App,
  flags: TypedFlags,
  limits: readonly string[],
): Promise<ServerSettings> {
  const { DEFAULT_LIMITS } = await import('@worldcraft/server');
  const settings = new Settings(app, flags);
  return {
    port: settings.port('port'),
    lan: settings.isOn('lan'),
    data: settings.folder('data'),
    database: settings.database('database'),
    publicUrl: settings.origin('public-url'),
    trustProxy: settings.isOn('trust-proxy'),
    hostKey: settings.text('host-key'),
    metricsPort: settings.port('metrics-port'),
    rateLimits: !settings.isOn('no-rate-limits'),
    limits: settings.limits(limits, DEFAULT_LIMITS),
  };
}
