// Safe ways into parsed JSON or XML, whose shape is anyone's guess.

export type Fields = Readonly<Record<string, unknown>>;

export function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function fieldsOf(value: unknown): Fields {
  return isNested(value) ? (value as Fields) : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value)
    : '';
}

/** A text without its percent-escapes, or as it is if they are broken. */
export function unescapeUrl(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
