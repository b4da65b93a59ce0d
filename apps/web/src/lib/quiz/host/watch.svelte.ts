import { untrack } from 'svelte';

/** Runs before the calling component is first drawn, and again whenever a value changes. */
export function watch(read: () => unknown, run: (value: unknown) => void): void {
  const value = $derived(read());
  $effect.pre(() => {
    const seen = value;
    untrack(() => {
      run(seen);
    });
  });
}
