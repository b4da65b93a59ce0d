import type { Problem } from './result.ts';

/** The ISO 639-1 codes of the arcade's languages. */
export const LANGUAGES = ['es', 'en'] as const;

/** A language that every message comes in. */
export type Language = (typeof LANGUAGES)[number];

/** One value for each language: leaving one out fails to compile. */
export type Localised<T = string> = Readonly<Record<Language, T>>;

/** Makes one value for each language. */
export function localise<T>(make: (language: Language) => T): Localised<T> {
  return { es: make('es'), en: make('en') };
}

type Message = string | ((...params: never[]) => string);

/** A table of messages in which each message holds every language. */
export type ByKey<T> = T extends Message ? Localised<T> : { readonly [K in keyof T]: ByKey<T[K]> };

/** Turns `messages[language].key` into `table.key[language]`, the form that options are given in. */
export function byKey<T>(messages: Localised<T>): ByKey<T> {
  if (typeof messages.en !== 'object') return messages as ByKey<T>;
  const keys = Object.keys(messages.en as object) as (keyof T)[];
  return Object.fromEntries(
    keys.map((key) => [key, byKey(localise((language) => messages[language][key]))]),
  ) as ByKey<T>;
}

/** The arcade's language for a locale such as `es_MX.UTF-8` or `es-419`, if it speaks it. */
export function languageOf(locale: string): Language | undefined {
  const [code] = locale.toLowerCase().split(/[-_.@]/);
  return LANGUAGES.find((language) => language === code);
}

/** A sentence for each problem code, from that code's own parameters. */
export type ProblemTexts<P extends Problem> = {
  readonly [Each in P as Each['code']]: (params: Each['params']) => string;
};

/** Makes a function that puts problems into words, from a text for each code. */
export function explainer<P extends Problem>(texts: ProblemTexts<P>): (problem: P) => string {
  // The compiler cannot see that a problem's code and params belong to the same member of P.
  const byCode = texts as unknown as Readonly<Record<P['code'], (params: object) => string>>;
  return ({ code, params }) => byCode[code as P['code']](params);
}

/** "1 row", "2 rows". Both languages use the singular for exactly one. */
export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "a, b or c". */
export function listed(items: readonly string[], conjunction: string): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.slice(-1).join('')}`;
}
