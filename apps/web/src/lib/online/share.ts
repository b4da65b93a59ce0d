/** Opens the phone's share sheet with a message, and says whether this browser has one. */
export function share(text: string): boolean {
  if (!('share' in navigator)) return false;
  // Closing the sheet without choosing is a rejection too.
  navigator.share({ text }).catch(() => undefined);
  return true;
}
