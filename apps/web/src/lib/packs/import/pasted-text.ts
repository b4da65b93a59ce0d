// What has been pasted is kept for as long as the tab, so that a reload does not lose it.
const KEY = 'worldcraft.pasted';

export function readPastedText(): string {
  try {
    return sessionStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

/** Says whether a reload will find it. The store may be blocked, or too small for it. */
export function writePastedText(text: string): boolean {
  try {
    sessionStorage.removeItem(KEY);
    if (text !== '') sessionStorage.setItem(KEY, text);
    return true;
  } catch {
    return text === '';
  }
}
