/** Whether an address means "this device" to whichever device opens it. */
export function isLocalAddress({ hostname }: URL): boolean {
  return /(?:^|\.)localhost\.?$|^127(?:\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname);
}
