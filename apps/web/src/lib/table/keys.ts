import type { Direction } from '@worldcraft/core';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

export function arrowOf({ key, altKey, metaKey }: KeyboardEvent): Direction | undefined {
  return altKey || metaKey ? undefined : ARROWS[key];
}

/**
 * Whether a key is a move: one pressed at the table, and not for a field, a dialog or the browser.
 * Alt is let through, as it types accents on some keyboards.
 */
export function isForBoard(event: KeyboardEvent): boolean {
  const { target, metaKey, ctrlKey, repeat, defaultPrevented } = event;
  if (metaKey || (ctrlKey && !event.getModifierState('AltGraph')) || repeat || defaultPrevented)
    return false;
  return target instanceof Element && !target.closest('input, textarea, dialog');
}
