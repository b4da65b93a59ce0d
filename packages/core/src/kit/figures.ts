// Numbers as people read them. `Intl` would do, at a cost in start-up time.
import type { Language, Localised } from './messages.ts';

/** The same text in both languages. */
export function same(text: string | number): Localised {
  return { es: String(text), en: String(text) };
}

/** "12,345" or "12 345", and below 10 with one decimal where it has any. */
export function figure(value: number, language: Language): string {
  const rounded = value < 10 ? Math.round(value * 10) / 10 : Math.round(value);
  const text = String(rounded);
  if (language === 'en') return text.replace(/\B(?=(\d{3})+$)/g, ',');
  return rounded < 10_000 ? text.replace('.', ',') : text.replace(/\B(?=(\d{3})+$)/g, '\u00a0');
}

/** "37%". Only what is certain reads as 0% or 100%. */
export function percent(chance: number): string {
  const isCertain = chance < 1e-9 || chance > 1 - 1e-9;
  const whole = Math.round(100 * chance);
  return `${isCertain ? whole : Math.min(Math.max(whole, 1), 99)}%`;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** To four decimals, which is all that JSON output needs. */
export function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000;
}
