/** The item at an index that the caller knows to exist. A negative index counts from the end. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index < 0 ? items.length + index : index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}

/** 0, 1, ... up to but not including `count`. */
export function range(count: number): number[] {
  // Many times faster than `Array.from`, which shows when thousands of games are replayed.
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

/** The items that tie for the highest score, in their order. */
export function best<T>(items: readonly T[], score: (item: T) => number): T[] {
  let leaders: T[] = [];
  let top = -Infinity;
  for (const item of items) {
    const scored = score(item);
    if (scored === top) leaders.push(item);
    else if (scored > top) {
      top = scored;
      leaders = [item];
    }
  }
  return leaders;
}
