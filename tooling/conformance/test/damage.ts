import fc from 'fast-check';

/** What a terminal or a page would obey, and what a careless lookup or template would trip on. */
const HOSTILE_TEXTS = [
  '\u001b[2J\u001b]0;title\u0007',
  '\u009b31m\u009d52;c;eA==\u009c',
  'one\rtwo\b\b\u007f\0',
  '\u202egnp.exe\u2066\u2028',
  '<img src=x onerror=alert(1)>',
  '{name} {0, plural} ${x} $& %s',
  '__proto__',
  'constructor',
  '\ud800',
  'e\u0301\u0301👩‍👩‍👧語',
];

/** Controls, line separators, and the marks that override the direction of text. */
export const OBEYED = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/u;

const NUMBERS = [0, 1, 2, 3, 7, -1, 1.5, 1000, 2 ** 32, 1e308];

const oddValues = fc.oneof(
  fc.constantFrom<unknown>(null, true, false, '', ' ', '3', [], {}, [[]], ...NUMBERS),
  fc.constantFrom(...HOSTILE_TEXTS),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Another value of the same type, which is likelier to get past a schema. */
function alike(value: unknown, choice: number): unknown {
  if (typeof value === 'number') return NUMBERS[choice % NUMBERS.length];
  if (typeof value === 'boolean') return !value;
  if (Array.isArray(value)) return choice % 2 ? [...value, ...value] : value.toReversed();
  return typeof value === 'string' ? HOSTILE_TEXTS[choice % HOSTILE_TEXTS.length] : null;
}

/** Goes down a path of choices, and changes what is at the end. `undefined` takes it away. */
function changed(value: unknown, path: number[], change: (old: unknown) => unknown): unknown {
  const parts = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  const [step, ...rest] = path;
  if (step === undefined || parts.length === 0) return change(value);
  const after = parts
    .map(([key, part], index) => [
      key,
      index === step % parts.length ? changed(part, rest, change) : part,
    ])
    .filter(([, part]) => part !== undefined);
  return Array.isArray(value) ? after.map(([, part]) => part) : Object.fromEntries(after);
}

const choices = fc.noBias(fc.nat(999));

/** One change somewhere in a JSON value, which is left as it was. */
export const jsonDamage: fc.Arbitrary<(value: unknown) => unknown> = fc
  .tuple(
    fc.array(choices, { maxLength: 6 }),
    fc.oneof(
      oddValues.map((odd) => () => odd),
      choices.map((choice) => (old: unknown) => alike(old, choice)),
      fc.constant(() => undefined),
    ),
  )
  .map(
    ([path, change]) =>
      (value) =>
        changed(value, path, change),
  );

/** One cut, repeat or insertion somewhere in a text. */
export const textDamage: fc.Arbitrary<(text: string) => string> = fc
  .tuple(
    choices,
    fc.nat(4),
    fc.oneof(
      fc.constantFrom('', ...' \t\n=,;"{}_-019aZñ', '99999999999999999999', ...HOSTILE_TEXTS),
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constant(null),
    ),
  )
  .map(([place, length, put]) => (text) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + (put ?? text) + text.slice(at + length);
  });
