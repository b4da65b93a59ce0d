import { isForBoard } from '$lib/table/keys.ts';
import type { Controls } from './controls.svelte.ts';
import type { Tool } from './tools.ts';

/** A clicker's Back would otherwise scroll. There is no going back in a quiz. */
const IDLE_KEYS = ['PageUp', 'ArrowLeft'];

/** Whether a key means "go on" where it was pressed. A button or a field keeps those that it uses. */
function goesOn(key: string, target: Element): boolean {
  if (key === 'PageDown') return true;
  if (key === 'ArrowRight') return !target.closest('input');
  return (key === ' ' || key === 'Enter') && !target.closest('input, button, a');
}

/** Runs the projector from a keyboard or a clicker. */
export function pressKey(event: KeyboardEvent, controls: Controls, tools: readonly Tool[]): void {
  const { key, target, repeat, altKey, ctrlKey, metaKey } = event;
  if (controls.dialog || altKey || !(target instanceof Element)) return;
  if (goesOn(key, target) && !ctrlKey && !metaKey) {
    event.preventDefault();
    // The site's guard lets arrows and paging through, as elsewhere they press nothing.
    if (!repeat && !('guarded' in document.documentElement.dataset)) void controls.goOn();
    return;
  }
  if (!isForBoard(event)) return;
  const tool = tools.find((each) => each.key === key.toUpperCase() && !each.isOff);
  if (tool || IDLE_KEYS.includes(key) || controls.teams.pressKey(key)) event.preventDefault();
  tool?.use();
}
