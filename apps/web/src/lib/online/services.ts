import { clockOf, Random } from '@worldcraft/core';

export const clock = clockOf<ReturnType<typeof setTimeout>>(globalThis);

/** Unlike `randomUUID`, this source is there on plain HTTP too. */
export const random = new Random(
  () => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32,
);
