// A guess goes by how many rows agree with it. These are the thresholds that it can ask for.

type Test<T> = (thing: T) => unknown;

export function count<T>(things: readonly T[], passes: Test<T>): number {
  return things.reduce((sum, thing) => sum + (passes(thing) ? 1 : 0), 0);
}

/** The part of some things that passes a test, from 0 to 1. */
export function share<T>(things: readonly T[], passes: Test<T>): number {
  return count(things, passes) / (things.length || 1);
}

export function many<T>(things: readonly T[], passes: Test<T>): boolean {
  return share(things, passes) >= 0.3;
}

export function halfOrMore<T>(things: readonly T[], passes: Test<T>): boolean {
  return share(things, passes) >= 0.5;
}

export function overHalf<T>(things: readonly T[], passes: Test<T>): boolean {
  return share(things, passes) > 0.5;
}

export function most<T>(things: readonly T[], passes: Test<T>): boolean {
  return share(things, passes) > 0.7;
}

export function nearlyAll<T>(things: readonly T[], passes: Test<T>): boolean {
  return share(things, passes) > 0.9;
}

/** The indexes of the things that pass a test. */
export function placesWhere<T>(things: readonly T[], passes: Test<T>): number[] {
  return [...things.keys()].filter((place) => passes(things[place] as T));
}

/** The lower of the middle values. */
export function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[(values.length - 1) >> 1] ?? 0;
}

/** The first of the things with the highest score. */
export function highest<T>(things: readonly T[], score: (thing: T) => number): T | undefined {
  const scores = things.map(score);
  return things[scores.indexOf(Math.max(...scores))];
}
