import { readJson, writeItem } from './web-storage.ts';

const KEY = 'worldcraft.look';

interface Appearance {
  /** `null` follows the system. */
  theme: 'light' | 'dark' | null;
  sound: boolean;
  ascii: boolean;
  /** Whether others' reactions in an online game are hidden. */
  muted: boolean;
}

function stored(): Appearance {
  const saved: Partial<Record<keyof Appearance, unknown>> = readJson('local', KEY) ?? {};
  const theme = saved.theme === 'light' || saved.theme === 'dark' ? saved.theme : null;
  return {
    theme,
    sound: saved.sound === true,
    ascii: saved.ascii === true,
    muted: saved.muted === true,
  };
}

/** How this browser shows the arcade. It is read at once, so that nothing flashes in the wrong theme. */
export const appearance: Readonly<Appearance> = $state(stored());

export function changeAppearance(change: Partial<Appearance>): void {
  Object.assign(appearance, change);
  writeItem('local', KEY, JSON.stringify(appearance));
}
