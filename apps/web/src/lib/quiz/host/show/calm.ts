/** Whether the host has asked for less motion. Styles follow that by themselves, but scripts do not. */
export function isCalm(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
